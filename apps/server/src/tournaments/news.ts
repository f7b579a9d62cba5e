import { Relayed } from '../nodes/relayed';

/** Its entrants, or any of its boards. A hint, published after the commit. */
@Relayed('tournament-changed')
export class TournamentChanged {
  constructor(readonly tournamentId: string) {}
}

/** Its bracket is drawn, and its first boards are still to be made. */
@Relayed('tournament-started')
export class TournamentStarted extends TournamentChanged {}

/** One of its games may now be decided. */
@Relayed('board-changed')
export class BoardChanged extends TournamentChanged {
  constructor(
    tournamentId: string,
    readonly gameId: string,
  ) {
    super(tournamentId);
  }
}
