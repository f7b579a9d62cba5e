import { setImmediate as letOthersRun } from 'node:timers/promises';

const STINT_MS = 10;

/** For long work on the thread that serves play: await the result often, and it gives way when that is due. */
export function pacemaker(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < STINT_MS) return;
    await letOthersRun();
    since = performance.now();
  };
}
