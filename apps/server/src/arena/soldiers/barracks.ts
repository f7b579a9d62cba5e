import type { NewSoldier, SoldierDetail, SoldierSource, SoldierSummary } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { User } from '../../accounts/tokens';
import { RateLimits } from '../../limits/rate-limits';
import { againstTheRules } from '../../problems/problem';
import { Idempotency } from '../../storage/idempotency';
import { lockOwner, requireOwn } from '../owners';
import { findSoldier, findVersion, listSoldiers, listVersions, viewSoldier } from './reading';
import { addVersion, requireRoomForSoldier } from './writing';

/** Users' saved soldiers, each seen by its owner alone. */
@Injectable()
export class Barracks {
  constructor(
    private readonly store: EventStore,
    private readonly idempotency: Idempotency,
    private readonly limits: RateLimits,
  ) {}

  list(user: User): Promise<SoldierSummary[]> {
    return listSoldiers(this.store.manager, user);
  }

  view(user: User, id: string): Promise<SoldierDetail> {
    return viewSoldier(this.store.manager, user, id);
  }

  async version(user: User, id: string, version: number): Promise<SoldierSource> {
    await requireOwn(this.store.manager, user, 'soldier', id);
    return findVersion(this.store.manager, id, version);
  }

  create(user: User, { name, source }: NewSoldier, key?: string): Promise<SoldierSummary> {
    const create = async (manager: EntityManager): Promise<SoldierSummary> => {
      await requireRoomForSoldier(manager, user);
      const id = randomUUID();
      await manager.query('INSERT INTO arena_soldiers (id, owner_id, name) VALUES ($1, $2, $3)', [
        id,
        user.id,
        name,
      ]);
      await addVersion(manager, user, id, source);
      return findSoldier(manager, user, id);
    };
    return this.write(user, create, key, ['soldier', name, source]);
  }

  save(user: User, id: string, source: string, key?: string): Promise<SoldierSummary> {
    const save = async (manager: EntityManager): Promise<SoldierSummary> => {
      const latest = await viewSoldier(manager, user, id);
      if (latest.source !== source) await addVersion(manager, user, id, source);
      return findSoldier(manager, user, id);
    };
    return this.write(user, save, key, ['soldier version', id, source]);
  }

  rename(user: User, id: string, name: string): Promise<SoldierSummary> {
    return this.write(user, async (manager) => {
      const soldier = await findSoldier(manager, user, id);
      await manager.query('UPDATE arena_soldiers SET name = $2 WHERE id = $1', [id, name]);
      return { ...soldier, name };
    });
  }

  remove(user: User, id: string): Promise<void> {
    return this.write(user, async (manager) => {
      await requireOwn(manager, user, 'soldier', id);
      await manager.query('DELETE FROM arena_soldiers WHERE id = $1', [id]);
    });
  }

  removeVersion(user: User, id: string, version: number): Promise<void> {
    return this.write(user, async (manager) => {
      await requireOwn(manager, user, 'soldier', id);
      await findVersion(manager, id, version);
      if ((await listVersions(manager, id)).length === 1) {
        throw againstTheRules('only-version', 'This is its only version. Delete the soldier instead.');
      }
      await manager.query('DELETE FROM arena_soldier_versions WHERE soldier_id = $1 AND version = $2', [
        id,
        version,
      ]);
    });
  }

  private async write<Reply>(
    user: User,
    work: (manager: EntityManager) => Promise<Reply>,
    key?: string,
    request: readonly unknown[] = [],
  ): Promise<Reply> {
    await this.limits.count('command', user.id);
    const { reply } = await this.idempotency.once({ key, userId: user.id, request }, async ({ manager }) => {
      await lockOwner(manager, user);
      return { reply: await work(manager) };
    });
    return reply;
  }
}
