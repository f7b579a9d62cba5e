import type { AnyGame, Checked } from '@annales/engine';
import type { Projection, Schema } from '@annales/event-store';
import { findGame } from '@annales/games';
import type { Type } from '@nestjs/common';
import { turnFiguresOf } from '../chronicle/turn-figures';
import type { Order } from '../commands/order';

/** What the server adds to a game's rules. */
export interface HostedGame {
  readonly rules: AnyGame;
  /** The class of each command, by its type. */
  readonly orders: Readonly<Record<string, Type<Order>>>;
  readonly projections: readonly Projection[];
  readonly schema: Schema;
  /** Holds its command handlers and its routes. */
  readonly module: Type;
  /** Strangers can be gathered into a game with every side seated. */
  readonly hasWaitingRooms?: true;
  /** The pause after each turn while only computers play, for a game whose turns are over too soon to follow. */
  readonly pauseForOnlookersMs?: number;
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
