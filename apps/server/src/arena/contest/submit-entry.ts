import type { ContestEntry, NewEntry } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { HttpStatus, Inject } from '@nestjs/common';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { User } from '../../accounts/tokens';
import { HOUR, type Limit, RateLimits } from '../../limits/rate-limits';
import { againstTheRules, ProblemError } from '../../problems/problem';
import { Idempotency } from '../../storage/idempotency';
import { drawSeed } from '../battles/line-up';
import { Checker } from '../fighters/checker';
import { enlistClass } from '../fighters/enlist';
import { lockOwner } from '../owners';
import { lockQueue, queueFull } from '../work/queue';
import { WorkQueued } from '../work/queue-worker';
import { ENTRY_QUEUE } from './entries';
import { ownEntries, viewEntry } from './reading';
import { CONTEST_SIZES, type ContestSizes } from './terms';

const ENTRIES: Limit = { points: 10, duration: HOUR, what: 'contest entries an hour' };
const MOST_ENTRIES = 5;

const INSERT_ENTRY = `
  INSERT INTO arena_entries (id, owner_id, name, source, settings, seed, battles) VALUES ($1, $2, $3, $4, $5, $6, $7)`;

export class SubmitEntry extends Command<ContestEntry> {
  constructor(
    readonly user: User,
    readonly wish: NewEntry,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(SubmitEntry)
export class SubmitEntryHandler implements ICommandHandler<SubmitEntry> {
  constructor(
    private readonly store: EventStore,
    private readonly checker: Checker,
    private readonly events: EventBus,
    private readonly idempotency: Idempotency,
    private readonly limits: RateLimits,
    @Inject(CONTEST_SIZES) private readonly sizes: ContestSizes,
  ) {}

  async execute({ user, wish, key }: SubmitEntry): Promise<ContestEntry> {
    const attempt = { key, userId: user.id, request: ['entry', wish] };
    const earlier = await this.idempotency.recall<ContestEntry>(attempt);
    if (earlier) return earlier;

    const { fighter } = await enlistClass(this.store.manager, user, wish.soldier);
    await this.checker.requireSound(user, fighter, 'The class');
    await this.limits.count(ENTRIES, user.id);
    try {
      const reply = await this.idempotency.once(attempt, async ({ manager }) => {
        await this.requireRoom(manager, user);
        return viewEntry(manager, user, await this.insert(manager, user, wish.name, fighter.source));
      });
      this.events.publish(new WorkQueued(ENTRY_QUEUE.table));
      return reply;
    } catch (error) {
      await this.limits.forgive(ENTRIES, user.id);
      throw error;
    }
  }

  private async requireRoom(manager: EntityManager, user: User): Promise<void> {
    await lockOwner(manager, user);
    const { all, own } = await lockQueue(manager, ENTRY_QUEUE, user.id);
    if (own > 0) {
      const detail = 'You have an entry in the queue. Wait for it to be judged, or withdraw it.';
      throw new ProblemError(HttpStatus.TOO_MANY_REQUESTS, 'too-many-at-once', detail, { retryAfter: 30 });
    }
    if ((await ownEntries(manager, user)).length >= MOST_ENTRIES) {
      throw againstTheRules('too-many-entries', `You may have ${MOST_ENTRIES} entries. Withdraw one first.`);
    }
    if (all >= this.sizes.mostWaiting) throw queueFull(this.sizes.mostWaiting, 'entries');
  }

  /** The seed is drawn only now, so that no class can be tuned to its fields. */
  private async insert(manager: EntityManager, user: User, name: string, source: string): Promise<string> {
    const id = randomUUID();
    const { settings, battles } = this.sizes;
    await manager.query(INSERT_ENTRY, [
      id,
      user.id,
      name,
      source,
      JSON.stringify(settings),
      drawSeed(),
      battles,
    ]);
    return id;
  }
}
