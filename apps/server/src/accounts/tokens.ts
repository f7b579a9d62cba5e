import type { CreatedToken, Profile } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { HttpStatus, Injectable } from '@nestjs/common';
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { type EntityManager, LessThan } from 'typeorm';
import { Relayed } from '../nodes/relayed';
import { ProblemError } from '../problems/problem';
import { TokenRecord } from './records';

/** Whoever asks, and the token that they ask with. */
export interface User extends Profile {
  readonly tokenId: string;
  readonly tokenKind: TokenRecord['kind'];
  readonly expiresAt: Date;
}

/** Published after the commit, so that their sockets are closed. */
@Relayed('tokens-revoked')
export class TokensRevoked {
  constructor(readonly ids: readonly string[]) {}
}

const TOKEN_BYTES = 32;
const DAY_MS = 86_400_000;
/** Since last use. A guest's is the longer, because a guest has no other way back to its games. */
const SESSION_DAYS = { account: 90, guest: 400 };

const SELECT_OWNER = `
  SELECT users.id, users.name, username, tokens.id AS "tokenId", kind AS "tokenKind", expires_at AS "expiresAt"
  FROM users JOIN tokens ON user_id = users.id WHERE hash = $1`;

@Injectable()
export class Tokens {
  constructor(private readonly store: EventStore) {}

  async openSession(manager: EntityManager, owner: Pick<Profile, 'id' | 'username'>): Promise<string> {
    const session = {
      userId: owner.id,
      kind: 'session',
      name: null,
      expiresAt: endOfSession(owner),
    } as const;
    return (await issue(manager, session)).token;
  }

  issueForBot(manager: EntityManager, userId: string, name: string, days: number): Promise<CreatedToken> {
    return issue(manager, { userId, kind: 'api', name, expiresAt: inDays(days) });
  }

  async ownerOf(token: unknown): Promise<User> {
    if (typeof token !== 'string') throw notSignedIn('Sign in first: POST /api/guests gives a token.');
    const [user] = await this.store.manager.query<User[]>(SELECT_OWNER, [hashOf(token)]);
    if (!user) throw notSignedIn('This server does not know your token. Sign in again.');
    if (user.expiresAt.getTime() <= Date.now()) throw notSignedIn('Your token has expired. Sign in again.');
    return user.tokenKind === 'session' ? this.renewed(user) : user;
  }

  async revokedAmong(ids: readonly string[]): Promise<string[]> {
    const select = 'SELECT id FROM unnest($1::uuid[]) AS id EXCEPT SELECT id FROM tokens WHERE id = ANY($1)';
    return (await this.store.manager.query<{ id: string }[]>(select, [ids])).map(({ id }) => id);
  }

  /** Writes at most once a day. */
  private async renewed(user: User): Promise<User> {
    const expiresAt = endOfSession(user);
    if (Math.abs(expiresAt.getTime() - user.expiresAt.getTime()) < DAY_MS) return user;
    await this.store.manager.update(TokenRecord, user.tokenId, { expiresAt });
    return { ...user, expiresAt };
  }
}

/** Deletes those of a user's tokens that `isDoomed` picks. Resolves to the news to publish after the commit. */
export async function revokeTokens(
  manager: EntityManager,
  userId: string,
  isDoomed: (token: TokenRecord) => boolean,
): Promise<TokensRevoked> {
  const ids = (await manager.findBy(TokenRecord, { userId })).filter(isDoomed).map(({ id }) => id);
  if (ids.length > 0) await manager.delete(TokenRecord, ids);
  return new TokensRevoked(ids);
}

async function issue(
  manager: EntityManager,
  terms: Pick<TokenRecord, 'userId' | 'kind' | 'name' | 'expiresAt'>,
): Promise<CreatedToken> {
  const [id, token, now] = [randomUUID(), randomBytes(TOKEN_BYTES).toString('base64url'), inDays(0)];
  await manager.delete(TokenRecord, { userId: terms.userId, expiresAt: LessThan(now) });
  await manager.insert(TokenRecord, { ...terms, id, hash: hashOf(token), createdAt: now });
  return { id, token, expiresAt: terms.expiresAt.toISOString() };
}

function endOfSession({ username }: Pick<Profile, 'username'>): Date {
  return inDays(username === null ? SESSION_DAYS.guest : SESSION_DAYS.account);
}

function inDays(days: number): Date {
  return new Date(Date.now() + days * DAY_MS);
}

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

function notSignedIn(detail: string): ProblemError {
  return new ProblemError(HttpStatus.UNAUTHORIZED, 'not-signed-in', detail);
}
