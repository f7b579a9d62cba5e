import type { Checked } from '@annales/engine';

/** A fault in what the user asked for or supplied. It is shown as one line, and the command exits with 2. */
export class UsageError extends Error {}

export function valueOf<Value>(checked: Checked<Value>, place?: string): Value {
  if (checked.ok) return checked.value;
  throw new UsageError(place === undefined ? checked.detail : `${place}: ${checked.detail}`);
}
