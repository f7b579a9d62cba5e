import { playCommand, TIME_UP } from '@annales/engine';
import { EventStore } from '@annales/event-store';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Referee, type Ruling } from '../commands/referee';
import { Attendance } from '../games/attendance';
import { Games } from '../games/games';
import { Tables } from '../games/tables';
import { Roster } from '../nodes/roster';
import { Sweeper } from '../nodes/sweeper';
import { reportUnlessAway } from '../problems/log-failure';
import { LAST_BEAT } from './downtime';

const TICK_MS = 500;
/** After so many in a row with no order from anybody, a clock waits until someone opens its game. */
export const MOST_IDLE_DEADLINES = 30;
const MOST_IN_A_TICK = 200;

/** Time counts only up to the last beat, for until then players could reach the server. */
const SELECT_DUE = `
  SELECT id, deadline FROM games
  WHERE deadline <= ${LAST_BEAT} AND (idle_deadlines < ${MOST_IDLE_DEADLINES} OR id = ANY($1))
    AND id NOT IN (SELECT stream_id FROM fences)
  ORDER BY deadline LIMIT $2`;

interface Due {
  readonly id: string;
  readonly deadline: Date;
}

/** Ends each phase whose time is up. A deadline is written with the events that begin its phase. */
@Injectable()
export class Deadlines implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweeper = new Sweeper('Could not look for deadlines', TICK_MS, () => this.tick());

  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly tables: Tables,
    private readonly attendance: Attendance,
    private readonly referee: Referee,
    private readonly roster: Roster,
  ) {}

  onApplicationBootstrap(): void {
    if (this.roster.isWorker) this.sweeper.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.sweeper.stop();
  }

  private async tick(): Promise<void> {
    const most = MOST_IN_A_TICK * this.roster.workerIds.length;
    const due = await this.store.manager.query<Due[]>(SELECT_DUE, [this.attendance.gameIds, most]);
    for (const each of due.filter(({ id }) => this.roster.isMine(id))) {
      await this.fire(each).catch(reportUnlessAway(`The clock failed in game ${each.id}`));
    }
  }

  private async fire({ id, deadline }: Due): Promise<void> {
    const game = await this.games.find(id);
    // Any change to a waiting room whose countdown has run out starts its game.
    if (!game.underWay) return this.tables.change(game, () => Promise.resolve());
    await this.referee.impose(id, timeUpAt(deadline));
  }
}

/** It acts once, because its step replaces the deadline that it is for. */
function timeUpAt(due: Date): Ruling {
  return ({ stream, deadline }, position) => {
    if (deadline?.getTime() !== due.getTime()) return undefined;
    const played = playCommand(stream.rules, position, TIME_UP, stream.secret);
    return played.ok ? played.value : undefined;
  };
}
