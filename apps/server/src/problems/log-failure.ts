import { Logger } from '@nestjs/common';

/** Logs the stack alone: a failed query also carries its parameters, and those can be secrets. */
export function logFailure(what: string, error: unknown): void {
  Logger.error(`${what}: ${error instanceof Error ? (error.stack ?? error.message) : String(error)}`);
}
