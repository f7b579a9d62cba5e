import { DamagedStream } from '@annales/event-store';
import { Logger } from '@nestjs/common';

/** Logs the stack alone: a failed query also carries its parameters, and those can be secrets. */
export function logFailure(what: string, error: unknown): void {
  // Damage is logged once, when it is found.
  if (error instanceof DamagedStream) return;
  Logger.error(`${what}: ${error instanceof Error ? (error.stack ?? error.message) : String(error)}`);
}
