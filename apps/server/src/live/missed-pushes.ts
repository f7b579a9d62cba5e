import { EventStore } from '@annales/event-store';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { setTimeout as sleep } from 'node:timers/promises';
import { NewsMissed } from '../nodes/news';
import { Sweeper } from '../nodes/sweeper';
import { EventPushes } from './event-pushes';
import { type PushMark, PushMarks } from './push-marks';
import { TablePushes } from './table-pushes';

const SWEEP_EVERY_MS = 3000;
/** Long enough for news that is on its way to arrive. */
const HEAD_START_MS = 250;
/** Each such push has its watchers read the game and its chat again. */
const MOST_TABLES_IN_A_SWEEP = 200;

const SELECT_MARKS = 'SELECT id, version, revision FROM games WHERE id = ANY($1)';

/** Makes the pushes for which no news came, as when a node died between a commit and its telling. */
@EventsHandler(NewsMissed)
export class MissedPushes implements IEventHandler<NewsMissed>, OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweeper = new Sweeper('Could not look for missed pushes', SWEEP_EVERY_MS, () =>
    this.sweep(),
  );

  constructor(
    private readonly store: EventStore,
    private readonly marks: PushMarks,
    private readonly eventPushes: EventPushes,
    private readonly tablePushes: TablePushes,
  ) {}

  /** Chat, names and deadlines change with no new revision, so every table is taken to have changed. */
  handle(): void {
    for (const mark of this.marks.values()) mark.revision = -1;
  }

  onApplicationBootstrap(): void {
    this.sweeper.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.sweeper.stop();
  }

  private async sweep(): Promise<void> {
    if (this.marks.size === 0) return;
    const ids = [...this.marks.keys()];
    const games = await this.store.manager.query<(PushMark & { id: string })[]>(SELECT_MARKS, [ids]);
    await sleep(HEAD_START_MS);
    const pastMark = (field: keyof PushMark): typeof games =>
      games.filter((game) => game[field] > (this.marks.get(game.id)?.[field] ?? Infinity));
    for (const { id } of pastMark('revision').slice(0, MOST_TABLES_IN_A_SWEEP)) this.tablePushes.refresh(id);
    for (const { id, version } of pastMark('version')) this.eventPushes.bringUpTo(id, version);
  }
}
