import { DamagedStream, isDatabaseAway, reasonOf } from '@annales/event-store';
import { Logger } from '@nestjs/common';

/** Logs the stack alone: a failed query also carries its parameters, and those can be secrets. */
export function logFailure(what: string, error: unknown): void {
  // Damage is logged once, when it is found.
  if (error instanceof DamagedStream) return;
  const stack = error instanceof Error ? error.stack : undefined;
  Logger.error(`${what}: ${reasonOf(error)}.`, { stack });
}

const REMIND_MS = 60_000;
let unwritableLoggedAt = -Infinity;

/** Nothing else tells the host, and every write would. */
export function logUnwritable(cause: string): void {
  if (performance.now() - unwritableLoggedAt < REMIND_MS) return;
  unwritableLoggedAt = performance.now();
  Logger.warn(`${cause}, so nothing can be written.`);
}

/** For work in the background, which is taken up again when the database is back. */
export function reportUnlessAway(what: string): (error: unknown) => void {
  return (error) => {
    if (!isDatabaseAway(error)) logFailure(what, error);
  };
}
