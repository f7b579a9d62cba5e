import type { GameCommand, GameEvent, Outcome, Side } from '@annales/engine';
import type { Seat } from './protocol';

// The wire of the routes under /api/admin. Replies only ever gain fields. None holds a hash, a key or a token.

export interface Damage {
  /** The first event that cannot be trusted. */
  readonly damagedAt: number;
  /** The version that the game can go on from; 0 if there is none. */
  readonly soundThrough: number;
  readonly reason: string;
}

export interface AdminGame {
  readonly id: string;
  readonly game: string;
  readonly version: number;
  readonly turn: number;
  readonly phase: string;
  readonly outcome: Outcome | null;
  readonly seats: readonly Pick<Seat, 'side' | 'kind' | 'name'>[];
  readonly origin: { readonly id: string; readonly version: number } | null;
  readonly damage: Damage | null;
  readonly playedAt: string;
}

export interface AdminGamePage {
  readonly games: readonly AdminGame[];
  /** The `before` that asks for the next page, if there is one. */
  readonly next: string | null;
}

export interface RecoveredGame {
  readonly id: string;
  /** The last version that it shares with the damaged game. */
  readonly version: number;
}

export interface EventFilter {
  readonly gameId?: string;
  readonly type?: string;
  readonly actor?: string;
  readonly from?: string;
  readonly to?: string;
  /** `true` keeps only the first event of each command that rolled dice. */
  readonly rolled?: string;
  readonly before?: string;
}

/** The command that led to an event. */
export interface Origin {
  readonly actor: Side;
  readonly command: GameCommand;
  readonly firstVersion: number;
  readonly lastVersion: number;
  readonly rolled: boolean;
}

export interface ListedEvent {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly recordedAt: string;
  /** Null past a fence, like `preview`. */
  readonly cause: (Omit<Origin, 'command'> & { readonly command: string }) | null;
  /** The start of its data, as JSON. */
  readonly preview: string | null;
}

export interface AdminEventPage {
  readonly events: readonly ListedEvent[];
  /** A long search stops early, so a short page, or an empty one, may have a next. */
  readonly next: string | null;
}

/** A value that was added has no `before`, and one that was removed no `after`. */
export interface Change {
  readonly path: readonly string[];
  readonly before?: unknown;
  readonly after?: unknown;
}

export interface InspectedVersion {
  readonly version: number;
  readonly event: GameEvent;
  readonly cause: Origin;
  readonly changes: readonly Change[];
  /** Whole, with nothing hidden. */
  readonly state: unknown;
}

export interface EventPair {
  readonly version: number;
  readonly recorded: GameEvent | null;
  readonly again: GameEvent | null;
  readonly same: boolean;
}

/** A recorded command, put to today's rules on its own dice. */
export interface Retrial {
  readonly cause: Origin;
  readonly rulesChanged: boolean;
  readonly agrees: boolean;
  readonly refusal: string | null;
  readonly events: readonly EventPair[];
}

export interface Finding {
  /** For kind `league`, the id of the league's stream, which is no game. */
  readonly gameId: string;
  readonly kind: 'damaged' | 'snapshot' | 'projection' | 'failed' | 'league';
  readonly detail: string;
}

/** Work that goes through the games in the background. */
export interface Round {
  readonly startedAt: string;
  /** Null while it runs. */
  readonly endedAt: string | null;
  readonly games: number;
  readonly gamesDone: number;
  readonly events: number;
  readonly eventsDone: number;
  readonly findings: readonly Finding[];
  /** Findings past the first thousand are only counted. */
  readonly unlisted: number;
  /** Why it stopped before its end, if it did. */
  readonly failure: string | null;
}

export interface ProjectionLag {
  readonly name: string;
  readonly games: number;
  readonly gamesBehind: number;
  readonly eventsBehind: number;
}

export interface Upkeep {
  readonly projections: readonly ProjectionLag[];
  /** The latest of each since the server started. */
  readonly check: Round | null;
  readonly rebuild: Round | null;
}
