import type { Side } from '@annales/engine';

// The wire of the league. A player's id here is the league's own, and says nothing of their account.

export type Ordering = 'rating' | 'games' | 'wins' | 'winRate';

/** `won` alone, or `drew` with others. `left` counts as `lost`. */
export type Result = 'won' | 'drew' | 'lost' | 'left';

export interface Standing {
  readonly rating: number;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  /** In thousandths. Null until the player has enough games to be ranked by it. */
  readonly winRate: number | null;
}

export interface LeaderboardRow extends Standing {
  /** Equals share a rank. */
  readonly rank: number;
  readonly playerId: string;
  readonly name: string;
  readonly mine: boolean;
}

export interface LeaderboardRequest {
  /** `rating`, if left out. */
  readonly by?: Ordering;
  /** A cursor from an earlier page. The top, if left out. */
  readonly from?: string;
}

export interface Leaderboard {
  readonly rows: readonly LeaderboardRow[];
  /** On all its pages. */
  readonly players: number;
  readonly leastGamesForWinRate: number;
  /** Each is the `from` of a page, if there is one. */
  readonly previous: string | null;
  readonly next: string | null;
  /** The caller's rank, and the page that begins with them. */
  readonly mine: { readonly rank: number; readonly from: string } | null;
}

/** A player's record in one kind of game. */
export interface Career extends Standing {
  readonly game: string;
  /** By rating. */
  readonly rank: number;
  /** The rating before each of the latest hundred games, oldest first, and then the present one. */
  readonly ratings: readonly number[];
}

export interface LeagueProfile {
  /** Null for a caller who has never begun a rated game. */
  readonly id: string | null;
  readonly name: string;
  readonly mine: boolean;
  readonly careers: readonly Career[];
}

export interface RatedGame {
  /** Null unless the caller may open it. */
  readonly gameId: string | null;
  readonly side: Side;
  readonly players: number;
  readonly result: Result;
  readonly change: number;
  /** After the game. */
  readonly rating: number;
  readonly endedAt: string;
}

export interface RatedGamePage {
  /** Newest first. */
  readonly games: readonly RatedGame[];
  /** The `before` that asks for the next page, if there is one. */
  readonly next: string | null;
}

export type Exclusion =
  'older' | 'import' | 'copy' | 'designed' | 'computer' | 'alone' | 'hot-seat' | 'guest' | 'undo';

export interface RatedPlayer {
  readonly side: Side;
  /** Null, like the name, once their account is deleted. */
  readonly playerId: string | null;
  readonly name: string | null;
  readonly mine: boolean;
  /** As it stands, or once the game is over, as the game left it. */
  readonly rating: number;
  /** Null until the game is over. */
  readonly change: number | null;
  /** Until the game is over, `left` or null. */
  readonly result: Result | null;
}

export interface GameRating {
  /** Before the start: whether it would be, with those who are seated so far. */
  readonly rated: boolean;
  readonly exclusion: { readonly code: Exclusion; readonly detail: string } | null;
  /** Those who began it. Empty before the start, and in a game that is not rated. */
  readonly entrants: readonly RatedPlayer[];
}

export interface Matchmaking {
  /** The caller's own. */
  readonly rating: number;
  /** The ratings that the room takes in now. Null if it takes anyone. */
  readonly range: { readonly from: number; readonly to: number } | null;
  /** The game to which the caller's seat has been moved, to bring two rooms together. */
  readonly movedTo: string | null;
}
