import { EventStore } from '@annales/event-store';
import { HttpStatus, Injectable } from '@nestjs/common';
import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import { digestOf } from '../input/digest';
import { ProblemError } from '../problems/problem';
import { seal, unseal } from './seal';

/** A reply may hold a token, so it is sealed with the key, and only a hash of the key is kept. */
@Entity('idempotency_keys')
export class IdempotencyRecord {
  @PrimaryColumn('text') hash!: string;
  @Column('text') digest!: string;
  @Column('text', { name: 'sealed_reply' }) sealedReply!: string;
}

export interface Attempt {
  readonly key: string | undefined;
  /** Whose key it is. Absent before signing in. */
  readonly userId?: string;
  /** All that tells this request from another. */
  readonly request: readonly unknown[];
}

@Injectable()
export class Idempotency {
  constructor(private readonly store: EventStore) {}

  /** The first reply to a request, for work that is too long to do within `once`. */
  async recall<Reply extends object>({ key, userId, request }: Attempt): Promise<Reply | undefined> {
    if (key === undefined) return undefined;
    await this.forgetOldKeys();
    const earlier = await this.store.manager.findOneBy(IdempotencyRecord, { hash: hashOf(userId, key) });
    return earlier ? (replyIn(earlier, key, digestOf(request)) as Reply | undefined) : undefined;
  }

  /** Does the work in a transaction, unless it was done before under the same key. */
  async once<Reply extends object>(
    { key, userId, request }: Attempt,
    work: (store: EventStore) => Promise<Reply>,
  ): Promise<Reply> {
    if (key === undefined) return this.store.transaction(work);
    const hash = hashOf(userId, key);
    const digest = digestOf(request);
    await this.forgetOldKeys();
    return this.store.transaction(async (store) => {
      const earlier = replyIn(await claim(store.manager, hash, digest), key, digest);
      if (earlier) return earlier as Reply;
      const reply = await work(store);
      await store.manager.update(
        IdempotencyRecord,
        { hash },
        { sealedReply: seal(JSON.stringify(reply), key) },
      );
      return reply;
    });
  }

  private async forgetOldKeys(): Promise<void> {
    await this.store.manager.query(
      `DELETE FROM idempotency_keys WHERE created_at < now() - interval '1 day'`,
    );
  }
}

function hashOf(userId: string | undefined, key: string): string {
  return digestOf([userId ?? null, key]);
}

function replyIn(record: IdempotencyRecord, key: string, digest: string): object | undefined {
  if (record.digest !== digest) {
    const detail = 'This Idempotency-Key was used for a different request. Use a new one.';
    throw new ProblemError(HttpStatus.CONFLICT, 'idempotency-key-reused', detail);
  }
  return record.sealedReply ? (JSON.parse(unseal(record.sealedReply, key)) as object) : undefined;
}

/** Waits for any transaction that holds the same key. A key that is new comes back with no reply. */
async function claim(manager: EntityManager, hash: string, digest: string): Promise<IdempotencyRecord> {
  const [record] = await manager.query<[IdempotencyRecord]>(
    `INSERT INTO idempotency_keys (hash, digest, sealed_reply) VALUES ($1, $2, '')
     ON CONFLICT (hash) DO UPDATE SET hash = excluded.hash
     RETURNING hash, digest, sealed_reply AS "sealedReply"`,
    [hash, digest],
  );
  return record;
}
