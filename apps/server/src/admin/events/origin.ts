import type { Origin } from '@annales/client';
import type { Cause } from '@annales/engine';

/** A cause without its key and promise, which leave the server only in a log. */
export function originOf(firstVersion: number, { actor, command, events, key }: Cause): Origin {
  return { actor, command, firstVersion, lastVersion: firstVersion + events - 1, rolled: key !== undefined };
}
