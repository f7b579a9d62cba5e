import type { Problem } from './protocol';

/** The server's refusal. Its message is a sentence that a player can act on. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly status: number;
  readonly code: string;
  readonly soundThrough?: number;
  /** For status 429: how many seconds to wait. */
  readonly retryAfter?: number;

  constructor({ status, code, detail, soundThrough, retryAfter }: Omit<Problem, 'type' | 'title'>) {
    super(detail);
    this.status = status;
    this.code = code;
    this.soundThrough = soundThrough;
    this.retryAfter = retryAfter;
  }
}

export function isProblem(reply: unknown): reply is Problem {
  if (typeof reply !== 'object' || reply === null) return false;
  return 'status' in reply && 'code' in reply && 'detail' in reply;
}

/** The refusal that a failed reply holds. One that holds none did not come from the server. */
export function problemIn(reply: unknown): ProblemError {
  return isProblem(reply) ? new ProblemError(reply) : unreachable();
}

export function unreachable(): ProblemError {
  const detail = 'The server cannot be reached. Check your connection, and try again.';
  return new ProblemError({ status: 503, code: 'unreachable', detail });
}
