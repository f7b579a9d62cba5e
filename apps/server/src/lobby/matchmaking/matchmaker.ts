import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Games } from '../../games/games';
import { HostedGames } from '../../games/hosted-games';
import { GameRecord } from '../../games/records';
import { isOpen, playersOf } from '../../games/seated-game';
import { type Table, Tables } from '../../games/tables';
import { Roster } from '../../nodes/roster';
import { Sweeper } from '../../nodes/sweeper';
import { type Merger, nextMerger } from './matching';
import { noteMove } from './moves';
import { Rooms } from './rooms';

const TICK_MS = 2000;

/** Brings waiting rooms together as their ranges widen. */
@Injectable()
export class Matchmaker implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweeper = new Sweeper('Could not bring waiting rooms together', TICK_MS, () =>
    this.tick(),
  );

  constructor(
    private readonly hosted: HostedGames,
    private readonly games: Games,
    private readonly tables: Tables,
    private readonly rooms: Rooms,
    private readonly roster: Roster,
  ) {}

  onApplicationBootstrap(): void {
    this.sweeper.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.sweeper.stop();
  }

  private async tick(): Promise<void> {
    for (const { rules, hasWaitingRooms } of this.hosted.all) {
      if (!hasWaitingRooms || !this.roster.isMine(rules.id)) continue;
      await this.rooms.inTurn(rules.id, () => this.mergeAll(rules.id));
    }
  }

  private async mergeAll(game: string): Promise<void> {
    for (;;) {
      const merger = nextMerger(await this.rooms.occupied(game));
      if (!merger || !(await this.merge(merger))) return;
    }
  }

  private async merge({ from, to }: Merger): Promise<boolean> {
    return this.tables.changeBoth(await this.games.find(from.id), await this.games.find(to.id), movePeople);
  }
}

/** As many as there are seats for. False if none moved, because the rooms have changed since they were matched. */
async function movePeople(from: Table, to: Table): Promise<boolean> {
  if (from.game.underWay || to.game.underWay || !from.game.seats.some(isOpen)) return false;
  const present = playersOf(to.game);
  if (present.length === 0) return false;
  const open = to.game.seats.filter(isOpen);
  const moved: string[] = [];
  for (const { side, userId } of from.game.seats) {
    const seat = open[moved.length];
    if (!seat || userId === null || present.includes(userId)) continue;
    await from.seat({ side, userId: null, computer: null });
    await to.seat({ side: seat.side, userId, computer: null });
    await noteMove(from.manager, userId, from.game.stream.id, to.game.stream.id);
    moved.push(userId);
  }
  const heir = playersOf(from.game).find((id) => !moved.includes(id));
  if (heir !== undefined && moved.includes(from.game.hostId)) {
    await from.manager.update(GameRecord, from.game.stream.id, { hostId: heir });
  }
  return moved.length > 0;
}
