import { EventStore } from '@annales/event-store';
import { HttpStatus, Injectable } from '@nestjs/common';
import { createHash, randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { ProblemError } from '../problems/problem';
import { TokenRecord, type UserRecord } from './records';

export type User = Readonly<UserRecord>;

const TOKEN_BYTES = 32;

@Injectable()
export class Tokens {
  constructor(private readonly store: EventStore) {}

  async issue(manager: EntityManager, userId: string): Promise<string> {
    const token = randomBytes(TOKEN_BYTES).toString('base64url');
    await manager.insert(TokenRecord, { hash: hashOf(token), userId });
    return token;
  }

  async ownerOf(token: unknown): Promise<User> {
    if (typeof token !== 'string') throw notSignedIn('Sign in first: POST /api/guests gives a token.');
    const [user] = await this.store.manager.query<User[]>(
      'SELECT id, name FROM users JOIN tokens ON user_id = id WHERE hash = $1',
      [hashOf(token)],
    );
    if (!user) throw notSignedIn('This server does not know your token. Sign in again.');
    return user;
  }
}

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

function notSignedIn(detail: string): ProblemError {
  return new ProblemError(HttpStatus.UNAUTHORIZED, 'not-signed-in', detail);
}
