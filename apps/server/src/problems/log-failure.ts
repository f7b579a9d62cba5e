import { DamagedStream, isDatabaseAway, reasonOf } from '@annales/event-store';
import { Logger } from '@nestjs/common';

/** Logs the stack alone: a failed query also carries its parameters, and those can be secrets. */
export function logFailure(what: string, error: unknown): void {
  // Damage is logged once, when it is found.
  if (error instanceof DamagedStream) return;
  const stack = error instanceof Error ? error.stack : undefined;
  Logger.error(`${what}: ${reasonOf(error)}.`, { stack });
}

/** For work in the background, which is taken up again when the database is back. */
export function reportUnlessAway(what: string): (error: unknown) => void {
  return (error) => {
    if (!isDatabaseAway(error)) logFailure(what, error);
  };
}
