import type { Problem } from '@annales/client';
import type { Checked } from '@annales/engine';
import { type Damage, DamagedStream, isDatabaseAway, isDiskFull, isReadOnly } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { STATUS_CODES } from 'node:http';
import { logFailure, logUnwritable } from './log-failure';

/** A request that is turned down, on either channel. The message is for the player. */
export class ProblemError extends Error {
  constructor(
    readonly status: HttpStatus,
    readonly code: string,
    detail: string,
    readonly fields: Pick<Problem, 'line' | 'soundThrough' | 'retryAfter'> = {},
  ) {
    super(detail);
  }
}

export function malformed(detail: string): ProblemError {
  return new ProblemError(HttpStatus.BAD_REQUEST, 'malformed', detail);
}

export function againstTheRules(code: string, detail: string): ProblemError {
  return new ProblemError(HttpStatus.UNPROCESSABLE_ENTITY, code, detail);
}

export function databaseAway(
  detail = 'The server cannot reach its database. Try again in a moment.',
): ProblemError {
  return new ProblemError(HttpStatus.SERVICE_UNAVAILABLE, 'database-away', detail);
}

/** The value, or else the engine's refusal as a problem with this status. */
export function orProblem<Value>(checked: Checked<Value>, status: HttpStatus): Value {
  if (!checked.ok) throw new ProblemError(status, checked.code, checked.detail);
  return checked.value;
}

export function problemOf(error: unknown): Problem {
  const { status, code, message, fields } = error instanceof ProblemError ? error : unforeseen(error);
  return {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? 'Error',
    status,
    code,
    detail: message,
    ...fields,
  };
}

function damaged({ damagedAt, soundThrough }: Damage): ProblemError {
  const remedy =
    soundThrough > 0
      ? `It can go on from version ${soundThrough}, as a branch.`
      : 'Only a backup can bring it back.';
  const detail = `This game's record is damaged at version ${damagedAt}. ${remedy}`;
  return new ProblemError(HttpStatus.CONFLICT, 'game-damaged', detail, { soundThrough });
}

function unforeseen(error: unknown): ProblemError {
  if (error instanceof DamagedStream) return damaged(error.damage);
  if (isDiskFull(error)) {
    logUnwritable("The database's disk is full");
    return databaseAway("The disk of the server's database is full. Try again later.");
  }
  if (isReadOnly(error)) {
    logUnwritable('The database is read-only');
    return databaseAway("The server's database is read-only. Try again later.");
  }
  if (isDatabaseAway(error)) return databaseAway();
  logFailure('A request failed', error);
  const detail = 'Something went wrong on the server. Its log says what.';
  return new ProblemError(HttpStatus.INTERNAL_SERVER_ERROR, 'server-error', detail);
}
