import type { Login, Profile } from '@annales/client';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { IsNull, QueryFailedError } from 'typeorm';
import { RateLimits } from '../limits/rate-limits';
import { againstTheRules, ProblemError } from '../problems/problem';
import { Idempotency } from '../storage/idempotency';
import { keyOf } from './logins';
import { hashPassword } from './passwords';
import { UserRecord } from './records';
import type { User } from './tokens';

const UNIQUE_VIOLATION = '23505';

export class Register extends Command<Profile> {
  constructor(
    readonly user: User,
    readonly login: Login,
    readonly address: string,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(Register)
export class RegisterHandler implements ICommandHandler<Register> {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly limits: RateLimits,
  ) {}

  async execute({ user: { id, name }, login, address, key }: Register): Promise<Profile> {
    await this.limits.count('registration', address);
    const username = login.username.trim();
    const account = {
      username,
      usernameKey: keyOf(username),
      passwordHash: await hashPassword(login.password),
    };
    // A request's digest is stored, and is quick to guess at, so the password is no part of it.
    const attempt = { key, userId: id, request: ['account', username] };
    return this.idempotency.once(attempt, async ({ manager }) => {
      const guest = { id, username: IsNull(), departed: false };
      const { affected } = await manager.update(UserRecord, guest, account).catch(explainClash);
      if (affected === 0) throw againstTheRules('already-an-account', 'You have an account already.');
      return { id, name, username };
    });
  }
}

function explainClash(error: unknown): never {
  if (!(error instanceof QueryFailedError && 'code' in error && error.code === UNIQUE_VIOLATION)) throw error;
  throw new ProblemError(
    HttpStatus.CONFLICT,
    'username-taken',
    'Somebody has this username. Choose another.',
  );
}
