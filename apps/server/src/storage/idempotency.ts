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

  /** Does the work in a transaction, unless it was done before under the same key. */
  async once<Reply extends object>(
    { key, userId, request }: Attempt,
    work: (store: EventStore) => Promise<Reply>,
  ): Promise<Reply> {
    if (key === undefined) return this.store.transaction(work);
    const hash = digestOf([userId ?? null, key]);
    const digest = digestOf(request);
    await this.store.manager.query(
      `DELETE FROM idempotency_keys WHERE created_at < now() - interval '1 day'`,
    );
    return this.store.transaction(async (store) => {
      const earlier = await claim(store.manager, hash, digest);
      if (earlier.digest !== digest) {
        const detail = 'This Idempotency-Key was used for a different request. Use a new one.';
        throw new ProblemError(HttpStatus.CONFLICT, 'idempotency-key-reused', detail);
      }
      if (earlier.sealedReply) return JSON.parse(unseal(earlier.sealedReply, key)) as Reply;
      const reply = await work(store);
      await store.manager.update(
        IdempotencyRecord,
        { hash },
        { sealedReply: seal(JSON.stringify(reply), key) },
      );
      return reply;
    });
  }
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
