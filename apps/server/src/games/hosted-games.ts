import type { AnyGame } from '@annales/engine';
import type { Projection, Schema } from '@annales/event-store';
import type { Type } from '@nestjs/common';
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
}

export class HostedGames {
  constructor(private readonly games: readonly HostedGame[]) {}

  get projections(): Projection[] {
    return this.games.flatMap(({ projections }) => projections);
  }

  named(id: string): HostedGame {
    const game = this.games.find(({ rules }) => rules.id === id);
    if (!game) throw new RangeError(`This server does not host the game "${id}".`);
    return game;
  }
}
