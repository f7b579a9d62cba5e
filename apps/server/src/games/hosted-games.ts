import type { AnyGame, Checked, SelfplayRequest } from '@annales/engine';
import type { Projection, Schema } from '@annales/event-store';
import { findGame } from '@annales/games';
import type { DynamicModule, Type } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { turnFiguresOf } from '../chronicle/turn-figures';
import type { Order } from '../commands/order';
import { againstTheRules } from '../problems/problem';

/** What a game keeps for a user outside its logs. Each of these is part of a transaction. */
export interface Belongings {
  erase(manager: EntityManager, userId: string): Promise<void>;
  move(manager: EntityManager, from: string, to: string): Promise<void>;
}

/** What the server adds to a game's rules. */
export interface HostedGame {
  readonly rules: AnyGame;
  /** The class of each command, by its type. */
  readonly orders: Readonly<Record<string, Type<Order>>>;
  readonly projections: readonly Projection[];
  readonly schema: Schema;
  /** Holds its command handlers and its routes. */
  readonly module: Type | DynamicModule;
  /** Strangers can be gathered into a game with every side seated. */
  readonly hasWaitingRooms?: true;
  /** The pause after each turn while only computers play, for a game whose turns are over too soon to follow. */
  readonly pauseForOnlookersMs?: number;
  /**
   * For a game that nobody sits down to: the route at which the server plays one to its end and records it.
   * Such games are read like any other, but come by the hundred, and so are left out of lists of games.
   */
  readonly recordedAt?: string;
  /** A game between computers for newcomers to replay. It must reach its end. */
  readonly sample?: SelfplayRequest & { readonly name: string };
  readonly belongings?: Belongings;
}

export class HostedGames {
  /** @param workerFile is needed for games that are not in `@annales/games`: a worker that knows them. */
  constructor(
    readonly all: readonly HostedGame[],
    readonly workerFile?: string,
  ) {}

  get projections(): Projection[] {
    return this.all.flatMap(({ rules, projections }) => [...projections, turnFiguresOf(rules)]);
  }

  get belongings(): Belongings[] {
    return this.all.flatMap(({ belongings }) => belongings ?? []);
  }

  /** The ids of the games that have a `recordedAt`. */
  get recorded(): string[] {
    return this.all.filter(({ recordedAt }) => recordedAt !== undefined).map(({ rules }) => rules.id);
  }

  /** For whatever would seat a player, give an order, or lead to either. */
  requirePlayable({ id }: AnyGame): void {
    const { recordedAt } = this.named(id);
    if (recordedAt === undefined) return;
    const detail = `The server plays a game of "${id}" whole, so it takes no players, orders, saves or branches. Ask for a new one with ${recordedAt}.`;
    throw againstTheRules('not-playable', detail);
  }

  find(id: string): Checked<AnyGame> {
    const hosted = this.all.map(({ rules }) => rules);
    return findGame(id, hosted);
  }

  named(id: string): HostedGame {
    const game = this.all.find(({ rules }) => rules.id === id);
    if (!game) throw new RangeError(`This server does not host the game "${id}".`);
    return game;
  }
}
