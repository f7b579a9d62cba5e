import { createContext, Script } from 'node:vm';

/** Timing a task from inside its thread leaves out its wait in the queue, and spares the thread. */
export function watchdog(timeout: number): <Result>(work: () => Result) => Result {
  const context = createContext();
  const script = new Script('work()');
  return <Result>(work: () => Result) =>
    script.runInContext(Object.assign(context, { work }), { timeout }) as Result;
}

export function isTimeout(error: unknown): boolean {
  return (
    typeof error === 'object' &&
    error !== null &&
    'code' in error &&
    error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
  );
}
