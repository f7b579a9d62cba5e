import { playCommand, TIME_UP } from '@annales/engine';
import { EventStore, isDatabaseAway, StateCache } from '@annales/event-store';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { Referee, type Ruling } from '../commands/referee';
import { Attendance } from '../games/attendance';
import { Games } from '../games/games';
import { TableChanged } from '../games/news';
import { Tables } from '../games/tables';
import { logFailure } from '../problems/log-failure';
import { beat } from './downtime';

const TICK_MS = 1000;
/** A tick may be this late before the delay counts as downtime. */
const GRACE_MS = 5000;
/** After so many in a row with no order from anybody, a clock waits until someone opens its game. */
export const MOST_IDLE_DEADLINES = 30;
/** Few enough to fire between two beats. */
const MOST_IN_A_TICK = 200;

const SELECT_DUE = `
  SELECT id FROM games
  WHERE deadline <= $1 AND (idle_deadlines < ${MOST_IDLE_DEADLINES} OR id = ANY($2))
    AND id NOT IN (SELECT stream_id FROM fences)
  ORDER BY deadline LIMIT ${MOST_IN_A_TICK}`;

/** Ends each phase whose time is up. A deadline is written with the events that begin its phase. */
@Injectable()
export class Deadlines implements OnApplicationBootstrap, OnModuleDestroy {
  private timer?: NodeJS.Timeout;
  private ticking?: Promise<void>;

  constructor(
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly games: Games,
    private readonly tables: Tables,
    private readonly attendance: Attendance,
    private readonly referee: Referee,
    private readonly events: EventBus,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await beat(this.store, new Date(), 0);
    this.timer = setInterval(() => {
      this.ticking ??= this.tick().finally(() => (this.ticking = undefined));
    }, TICK_MS).unref();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.ticking;
  }

  private async tick(): Promise<void> {
    const now = new Date();
    try {
      for (const id of await beat(this.store, now, GRACE_MS)) {
        if (this.attendance.has(id)) this.events.publish(new TableChanged(await this.games.find(id)));
      }
      const due = await this.store.manager.query<{ id: string }[]>(SELECT_DUE, [
        now,
        this.attendance.gameIds,
      ]);
      for (const { id } of due) {
        await this.fire(id, now).catch((error: unknown) => report(`The clock failed in game ${id}`, error));
      }
    } catch (error) {
      report('Could not look for deadlines', error);
    }
  }

  private async fire(gameId: string, now: Date): Promise<void> {
    const game = await this.games.find(gameId);
    // Any change to a waiting room whose countdown has run out starts its game.
    if (!game.underWay) return this.tables.change(game, () => Promise.resolve());
    await this.referee.impose(gameId, () => this.timeUp(gameId, now));
  }

  /** It acts once, because it appends only to the version for which the deadline was stored. */
  private async timeUp(gameId: string, now: Date): Promise<Ruling | undefined> {
    const game = await this.games.find(gameId);
    const { stream, deadline, progress } = game;
    const before = await this.states.current(stream);
    if (deadline === null || deadline > now || before.version !== progress.version) return undefined;
    const played = playCommand(stream.rules, before, TIME_UP, stream.secret);
    return played.ok ? { game, before, step: played.value } : undefined;
  }
}

function report(what: string, error: unknown): void {
  if (!isDatabaseAway(error)) logFailure(what, error);
}
