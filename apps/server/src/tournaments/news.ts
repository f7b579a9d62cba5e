/** Its entrants, or any of its boards. A hint, published after the commit. */
export class TournamentChanged {
  constructor(readonly tournamentId: string) {}
}

/** Its bracket is drawn, and its first boards are still to be made. */
export class TournamentStarted extends TournamentChanged {}
