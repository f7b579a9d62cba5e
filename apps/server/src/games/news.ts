import type { Position, Step } from '@annales/engine';
import { Relayed } from '../nodes/relayed';
import type { SeatedGame } from './seated-game';

// Published after the commit, as hints: whoever misses one finds the same in the database.

export class GameAdvanced {
  constructor(
    readonly game: SeatedGame,
    readonly before: Position,
    readonly step: Step,
  ) {}
}

/** Its seats, settings or deadline. */
@Relayed('table-changed')
export class TableChanged {
  readonly gameId: string;
  readonly underWay: boolean;
  readonly tournamentId: string | null;

  constructor({ stream, underWay, tournamentId }: SeatedGame) {
    this.gameId = stream.id;
    this.underWay = underWay;
    this.tournamentId = tournamentId;
  }
}

/** A user has a new name, or has taken a guest's place, in all of their games. */
@Relayed('player-changed')
export class PlayerChanged {
  constructor(readonly userId: string) {}
}

/** Somebody has begun to follow a game that nobody was following. */
export class GameAttended {
  constructor(readonly gameId: string) {}
}

export class PresenceChanged {
  constructor(readonly gameId: string) {}
}
