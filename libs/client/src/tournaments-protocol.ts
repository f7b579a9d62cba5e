export interface NewTournament {
  readonly name: string;
  readonly game: string;
  readonly options?: Readonly<Record<string, unknown>>;
  /** At each board. */
  readonly seats?: number;
  /** It starts by itself when so many have entered. */
  readonly size?: number;
  readonly turnSeconds?: number;
  /** After so many full turns, a board goes to its leader. */
  readonly turnLimit?: number;
}

export interface CreatedTournament {
  readonly id: string;
}

export type TournamentStage = 'sign-up' | 'running' | 'finished';

export interface TournamentSummary extends Required<Omit<NewTournament, 'options'>> {
  readonly id: string;
  readonly stage: TournamentStage;
  readonly organiser: { readonly name: string; readonly mine: boolean };
  readonly entrantCount: number;
  /** The caller is one of them. */
  readonly entered: boolean;
  /** The winner's name, once it is finished. */
  readonly champion: string | null;
}

export interface TournamentList {
  readonly tournaments: readonly TournamentSummary[];
}

export interface TournamentEntrant {
  readonly name: string;
  /** From 1. Null until the start. */
  readonly seed: number | null;
  /** As it was at the start. */
  readonly rating: number | null;
  readonly mine: boolean;
}

/** How a board was decided. */
export type BoardVerdict = 'bye' | 'victory' | 'best-placed' | 'last-standing' | 'turn-limit' | 'adjourned';

export interface TournamentBoard {
  /** From 1. */
  readonly round: number;
  /** From 0. Its winner goes to board `floor(number / seats)` of the next round. */
  readonly number: number;
  /** Null for a place that is still being played for. */
  readonly seeds: readonly (number | null)[];
  /** Null until it is played, and for a bye. */
  readonly gameId: string | null;
  readonly turn: number;
  /** The seed that goes on. */
  readonly winner: number | null;
  readonly verdict: BoardVerdict | null;
}

export interface Tournament extends TournamentSummary {
  readonly options: object;
  /** Present if rivals may overhear parts of a private chat. */
  readonly spying?: true;
  readonly entrants: readonly TournamentEntrant[];
  /** Empty until the start. The final comes last. */
  readonly boards: readonly TournamentBoard[];
}

/** The socket's `follow` and `unfollow` messages, and its `tournament` push: ask for the tournament again. */
export interface TournamentPush {
  readonly tournamentId: string;
}
