import type { Position, Step } from '@annales/engine';
import type { SeatedGame } from './seated-game';

// Published after the commit, as hints: whoever misses one finds the same in the database.

export class GameAdvanced {
  constructor(
    readonly game: SeatedGame,
    readonly before: Position,
    readonly step: Step,
  ) {}
}

export class SeatsChanged {
  constructor(readonly game: SeatedGame) {}
}

/** Somebody has begun to follow a game that nobody was following. */
export class GameAttended {
  constructor(readonly gameId: string) {}
}
