import type { Login } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { HttpStatus, Injectable } from '@nestjs/common';
import { type LimitName, RateLimits } from '../limits/rate-limits';
import { ProblemError } from '../problems/problem';
import { matchesPassword } from './passwords';
import { UserRecord } from './records';

/** The same for usernames that differ only in case, spacing, invisible marks or the way that a letter is encoded. */
export function keyOf(username: string): string {
  const visible = username.normalize('NFKC').replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.trim().replaceAll(/\s+/g, ' ').toUpperCase().toLowerCase();
}

/** The one place where a password is checked, so that every guess is throttled. */
@Injectable()
export class Logins {
  constructor(
    private readonly store: EventStore,
    private readonly limits: RateLimits,
  ) {}

  signIn(login: Login, address: string): Promise<UserRecord> {
    return this.check(login, address, 'The username or the password is wrong.');
  }

  /** For someone who is signed in already, and was asked for no username. */
  async confirm(login: Login, address: string): Promise<void> {
    await this.check(login, address, 'That is not your current password.');
  }

  private async check({ username, password }: Login, address: string, refusal: string): Promise<UserRecord> {
    const usernameKey = keyOf(username);
    const counts: [LimitName, string][] = [
      ['guess', `${address} ${usernameKey}`],
      ['guessFromAddress', address],
      ['guessAtAccount', usernameKey],
    ];
    // Counted first and forgiven after, or guesses sent together would all get through.
    for (const count of counts) await this.limits.count(...count);
    const account = await this.store.manager.findOneBy(UserRecord, { usernameKey });
    const isRight = await matchesPassword(account?.passwordHash, password);
    if (!account || !isRight) throw new ProblemError(HttpStatus.FORBIDDEN, 'wrong-password', refusal);
    for (const count of counts) await this.limits.forgive(...count);
    return account;
  }
}
