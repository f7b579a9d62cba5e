import type { Refusal } from '@annales/engine';

/** A scenario's refusal, parted so that it can be passed down to the field that it names. */
export interface Fault {
  /** What is left of the path, such as `units`, `0`, `armour`. */
  readonly path: readonly string[];
  readonly message: string;
}

export function faultOf({ detail }: Refusal): Fault {
  const [path = '', ...message] = detail.split(': ');
  return { path: path.split(/[.[\]]+/).filter(Boolean), message: message.join(': ') };
}

export function faultIn(fault: Fault | undefined, ...steps: (string | number)[]): Fault | undefined {
  if (!fault || steps.some((step, depth) => fault.path[depth] !== String(step))) return undefined;
  return { ...fault, path: fault.path.slice(steps.length) };
}
