import type { Outcome, Side, SideFigures } from '@annales/engine';
import type { Save, SeatRequest } from './protocol';

// The wire for replays, branches, imports and saves. Replies only ever gain fields.

/** A game as it stood at one version. */
export interface Moment<View = unknown> {
  readonly version: number;
  readonly turn: number;
  readonly phase: string;
  readonly waitingOn: readonly Side[];
  readonly outcome: Outcome | null;
  readonly view: View;
  /** The version that a branch asked for here would start from, or null if the caller may make none. */
  readonly branchesAt: number | null;
}

/** What the charts plot: every seated side as a turn opened. */
export interface TurnFigures {
  readonly turn: number;
  readonly version: number;
  readonly sides: readonly SideFigures[];
}

/** Why a computer gave the order whose first event is at `version`. */
export interface Reason {
  readonly version: number;
  readonly side: Side;
  readonly reason: string;
}

/** Who is to play each of a game's sides. Every side must be named, once. */
export type Seating = readonly Required<SeatRequest>[];

export interface NewBranch {
  readonly version: number;
  /** Without it, the same people and computers keep their seats. */
  readonly seats?: Seating;
}

export interface CreatedBranch {
  readonly id: string;
  /** The last version that it shares with the game it came from. */
  readonly version: number;
  /** For any seats that were left open. */
  readonly invitation: string;
}

export interface TreeGame {
  readonly id: string;
  readonly kind: 'start' | 'load' | 'branch' | 'import';
  /** Null for a root, and where the caller may not see the parent. */
  readonly origin: { readonly id: string; readonly version: number; readonly turn: number } | null;
  readonly version: number;
  readonly turn: number;
  readonly outcome: Outcome | null;
  readonly playedAt: string;
}

/** The games that share a history with one game, as far as the caller may see them, oldest first. */
export interface GameTree {
  readonly games: readonly TreeGame[];
  readonly saves: readonly Save[];
}

export interface ImportedGame {
  readonly id: string;
}

export interface SeatedImport {
  readonly id: string;
  readonly invitation: string;
}
