import type { EventStore } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import { noteLeaving } from '../league/entrants';
import { type Attempt, Idempotency } from '../storage/idempotency';
import { countDown, noteGathering } from './countdown';
import { Games, type StoredGame } from './games';
import { HostedGames } from './hosted-games';
import { TableChanged } from './news';
import { GameRecord, SeatRecord } from './records';
import { type Occupant, playersOf } from './seated-game';
import { recordStanding } from './standing';
import { lockGame, startIfFull } from './writing';

/** The game as it stands, locked, and the means to change it. */
export interface Table {
  readonly game: StoredGame;
  readonly manager: EntityManager;
  readonly seat: (occupant: Occupant) => Promise<void>;
}

interface OpenTable extends Table {
  /** The sides that `seat` has been called for. */
  readonly reseated: readonly string[];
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
    { stream: { id } }: StoredGame,
    work: (table: Table) => Promise<Reply>,
    attempt = UNKEYED,
  ): Promise<Reply> {
    const news: object[] = [];
    const { reply } = await this.idempotency.once(attempt, async (store) => {
      await lockGame(store, id);
      const table = await this.open(store, id);
      const done = { reply: await work(table) };
      news.push(...(await this.settle(store, table)));
      return done;
    });
    this.events.publishAll(news);
    return reply;
  }

  /** Changes two games in one transaction, as when people move from one to the other. */
  async changeBoth<Reply>(
    one: StoredGame,
    other: StoredGame,
    work: (one: Table, other: Table) => Promise<Reply>,
  ): Promise<Reply> {
    const news: object[] = [];
    const { reply } = await this.idempotency.once(UNKEYED, async (store) => {
      // Always in the same order, so that two servers never hold one lock each.
      for (const id of [one.stream.id, other.stream.id].sort()) await lockGame(store, id);
      const tables = [
        await this.open(store, one.stream.id),
        await this.open(store, other.stream.id),
      ] as const;
      const done = { reply: await work(...tables) };
      for (const table of tables) news.push(...(await this.settle(store, table)));
      return done;
    });
    this.events.publishAll(news);
    return reply;
  }

  private async open({ manager }: EventStore, id: string): Promise<OpenTable> {
    const game = await this.games.find(id, manager);
    const reseated: string[] = [];
    const seat = async ({ side, userId, computer }: Occupant): Promise<void> => {
      this.hosted.requirePlayable(game.stream.rules);
      await manager.update(SeatRecord, { gameId: id, side }, { userId, computer });
      if (game.underWay && !game.progress.outcome) await noteLeaving(manager, id, side);
      reseated.push(side);
    };
    return { game, manager, seat, reseated };
  }

  private async settle(store: EventStore, { game: before, reseated }: OpenTable): Promise<object[]> {
    const { id } = before.stream;
    await store.manager.increment(GameRecord, { id }, 'revision', 1);
    const game = await this.games.find(id, store.manager);
    if (game.underWay && !game.damage && reseated.length > 0) {
      const position = await store.positionAt(game.stream, game.progress.version);
      for (const side of reseated) await recordStanding(store, game, position, side);
    }
    if (!game.isWaitingRoom) return [new TableChanged(game), ...(await startIfFull(store, game))];
    await noteGathering(store.manager, game);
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
