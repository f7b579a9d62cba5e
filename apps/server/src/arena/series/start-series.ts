import { LONGEST_SEED, readSeed, seedOfBattle, TEAMS } from '@annales/arena';
import type { NewSeries, SeriesDetail } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { User } from '../../accounts/tokens';
import { HOUR, type Limit, RateLimits } from '../../limits/rate-limits';
import { ProblemError } from '../../problems/problem';
import { Idempotency } from '../../storage/idempotency';
import { type LineUp, lineUpFor } from '../battles/line-up';
import { Checker } from '../fighters/checker';
import { lockOwner } from '../owners';
import { lockQueue, queueFull } from '../work/queue';
import { WorkQueued } from '../work/queue-worker';
import { USUAL_BATTLES } from './bodies';
import { SERIES_KEPT, viewSeries } from './reading';
import { SERIES_QUEUE } from './series-worker';

const SERIES: Limit = { points: 120, duration: HOUR, what: 'series an hour' };
const MOST_UNDER_WAY = 20;

const INSERT_SERIES = `
  INSERT INTO arena_series (id, owner_id, seed, battles, labels, fighters, settings)
  VALUES ($1, $2, $3, $4, $5, $6, $7)`;

const DROP_OLD_SERIES = `
  DELETE FROM arena_series WHERE id IN (
    SELECT id FROM arena_series WHERE owner_id = $1 ORDER BY number DESC OFFSET ${SERIES_KEPT})`;

export class StartSeries extends Command<SeriesDetail> {
  constructor(
    readonly user: User,
    readonly wish: NewSeries,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(StartSeries)
export class StartSeriesHandler implements ICommandHandler<StartSeries> {
  constructor(
    private readonly store: EventStore,
    private readonly checker: Checker,
    private readonly events: EventBus,
    private readonly idempotency: Idempotency,
    private readonly limits: RateLimits,
  ) {}

  async execute({ user, wish, key }: StartSeries): Promise<SeriesDetail> {
    const attempt = { key, userId: user.id, request: ['series', wish] };
    const earlier = await this.idempotency.recall<SeriesDetail>(attempt);
    if (earlier) return earlier;

    const { battles = USUAL_BATTLES } = wish;
    const lineUp = await lineUpFor(this.store.manager, user, wish);
    requireRoomInSeed(lineUp.seed, battles);
    for (const team of TEAMS)
      await this.checker.requireSound(user, lineUp.fighters[team], `The ${team} class`);
    await this.limits.count(SERIES, user.id);
    const reply = await this.idempotency.once(attempt, async ({ manager }) => {
      await requireRoom(manager, user);
      return viewSeries(manager, user, await insertSeries(manager, user, lineUp, battles));
    });
    this.events.publish(new WorkQueued(SERIES_QUEUE.table));
    return reply;
  }
}

/** Each battle's seed has to be one that a game can be started with. */
function requireRoomInSeed(seed: string, battles: number): void {
  if (readSeed(seedOfBattle(seed, battles - 1)).ok) return;
  const detail = `seed may be ${LONGEST_SEED} characters long at most, with a battle's number after it.`;
  throw new ProblemError(HttpStatus.BAD_REQUEST, 'bad-option', detail);
}

async function requireRoom(manager: EntityManager, user: User): Promise<void> {
  await lockOwner(manager, user);
  const { all, own } = await lockQueue(manager, SERIES_QUEUE, user.id);
  if (own > 0) {
    const detail = 'You have a series under way. Wait for it to end, or stop it.';
    throw new ProblemError(HttpStatus.TOO_MANY_REQUESTS, 'too-many-at-once', detail, { retryAfter: 5 });
  }
  if (all >= MOST_UNDER_WAY) throw queueFull(MOST_UNDER_WAY, 'series');
}

async function insertSeries(
  manager: EntityManager,
  user: User,
  lineUp: LineUp,
  battles: number,
): Promise<string> {
  const id = randomUUID();
  const documents = [lineUp.labels, lineUp.fighters, lineUp.settings].map((json) => JSON.stringify(json));
  await manager.query(INSERT_SERIES, [id, user.id, lineUp.seed, battles, ...documents]);
  await manager.query(DROP_OLD_SERIES, [user.id]);
  return id;
}
