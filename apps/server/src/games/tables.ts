import type { EventStore } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import { type Attempt, Idempotency } from '../storage/idempotency';
import { countDown } from './countdown';
import { Games, type StoredGame } from './games';
import { HostedGames } from './hosted-games';
import { TableChanged } from './news';
import { GameRecord, SeatRecord } from './records';
import { type Occupant, playersOf } from './seated-game';
import { lockGame, recordStanding, startIfFull } from './writing';

/** The game as it stands, locked, and the means to change it. */
export interface Table {
  readonly game: StoredGame;
  readonly manager: EntityManager;
  readonly seat: (occupant: Occupant) => Promise<void>;
}

const UNKEYED: Attempt = { key: undefined, request: [] };

/** The one road by which a game's seats and settings change. */
@Injectable()
export class Tables {
  constructor(
    private readonly games: Games,
    private readonly idempotency: Idempotency,
    private readonly events: EventBus,
    private readonly hosted: HostedGames,
  ) {}

  /** Afterwards the game starts if it is full, and its computers and its clock take the new seats into account. */
  async change<Reply>(
    { stream: { id, rules } }: StoredGame,
    work: (table: Table) => Promise<Reply>,
    attempt = UNKEYED,
  ): Promise<Reply> {
    const news: object[] = [];
    const { reply } = await this.idempotency.once(attempt, async (store) => {
      const { manager } = store;
      await lockGame(store, id);
      const reseated: string[] = [];
      const seat = async ({ side, userId, computer }: Occupant): Promise<void> => {
        this.hosted.requirePlayable(rules);
        await manager.update(SeatRecord, { gameId: id, side }, { userId, computer });
        reseated.push(side);
      };
      const done = { reply: await work({ game: await this.games.find(id, manager), manager, seat }) };
      await manager.increment(GameRecord, { id }, 'revision', 1);
      news.push(...(await this.settle(store, id, reseated)));
      return done;
    });
    this.events.publishAll(news);
    return reply;
  }

  private async settle(store: EventStore, id: string, reseated: readonly string[]): Promise<object[]> {
    const game = await this.games.find(id, store.manager);
    if (game.underWay && !game.damage && reseated.length > 0) {
      const position = await store.positionAt(game.stream, game.progress.version);
      for (const side of reseated) await recordStanding(store, game, position, side);
    }
    if (!game.isWaitingRoom) return [new TableChanged(game), ...(await startIfFull(store, game))];
    if (!(await countDown(store.manager, game))) return [new TableChanged(game)];
    const dealt = await this.games.find(id, store.manager);
    return [new TableChanged(dealt), ...(await startIfFull(store, dealt))];
  }
}

/** Passes the hosting to the first other person with a seat. False if there is none. */
export async function passHostingOn({ game, manager }: Table): Promise<boolean> {
  const heir = playersOf(game).find((id) => id !== game.hostId);
  if (heir !== undefined) await manager.update(GameRecord, game.stream.id, { hostId: heir });
  return heir !== undefined;
}
