import { HttpStatus } from '@nestjs/common';
import { ProblemError } from '../problems/problem';
import type { User } from './tokens';

/** A bot's token can play, but whoever steals one cannot take its account over. */
export function requireSession({ tokenKind }: User): void {
  if (tokenKind === 'session') return;
  const detail = 'An API token cannot manage its account. Sign in with your password.';
  throw new ProblemError(HttpStatus.FORBIDDEN, 'session-needed', detail);
}

/** Returns the username. */
export function requireAccount(user: User): string {
  requireSession(user);
  if (user.username !== null) return user.username;
  throw new ProblemError(
    HttpStatus.FORBIDDEN,
    'account-needed',
    'A guest cannot do this. Make an account first.',
  );
}
