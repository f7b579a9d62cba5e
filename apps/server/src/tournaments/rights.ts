import { HttpStatus } from '@nestjs/common';
import type { User } from '../accounts/tokens';
import { againstTheRules, ProblemError } from '../problems/problem';
import type { TournamentRecord } from './records';

/** Any of an account's tokens will do, so that bots can take part. */
export function requireRegistered({ username }: User): void {
  if (username !== null) return;
  const detail = 'Tournaments are seeded by rating, so they need an account. Make one first.';
  throw new ProblemError(HttpStatus.FORBIDDEN, 'account-needed', detail);
}

export function requireOrganiser({ organiserId }: TournamentRecord, user: User): void {
  if (organiserId === user.id) return;
  throw new ProblemError(HttpStatus.FORBIDDEN, 'not-the-organiser', 'Only the organiser may do this.');
}

export function requireSignUp({ stage }: TournamentRecord, remedy = ''): void {
  if (stage === 'sign-up') return;
  throw againstTheRules('already-started', `This tournament has started. ${remedy}`.trim());
}
