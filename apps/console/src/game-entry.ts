import type { GameDetail } from '@annales/client';
import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import type { ReplayKit } from './replay/kit';

export interface TableProps {
  /** It has started, and so has a view. */
  readonly game: GameDetail;
}

export interface DigestProps {
  readonly sides: readonly string[];
  readonly turn: number;
  /** From the game's summary, where one is at hand. */
  readonly outline?: object;
}

export interface Signpost {
  readonly to: string;
  readonly label: string;
}

export interface Leaf {
  /** A file in `docs`, without its ending. */
  readonly page: string;
  readonly label: string;
}

/** How a game's seats are shown. */
export type SeatKit = Pick<ReplayKit, 'sideName' | 'Emblem' | 'usualComputer'> & {
  /** What becomes of a resigned seat, unless the computer plays on in it. */
  readonly afterResigning?: string;
  /** Shows what the game is played on, before it begins. It may suspend. */
  readonly Briefing?: ComponentType;
};

/** What the console needs of a game. Its screens are lazy, so that the main menu stays light. */
interface Listing {
  readonly title: string;
  /** What one game of it is called, such as "campaign". */
  readonly noun: string;
  readonly start: Signpost;
  /** A few words under it, which tell the game from the others. */
  readonly pitch: string;
  readonly extras: readonly Signpost[];
  /** The first page has the rules themselves. */
  readonly ruleBook?: readonly [Leaf, ...Leaf[]];
  /** Another program's file that can be imported as this game, as in "It can be …". */
  readonly foreignFile?: string;
  readonly routes: readonly RouteObject[];
  /** A line by which to know a game or a save in a list. */
  readonly Digest: ComponentType<DigestProps>;
  readonly loadSeatKit: (outline?: object) => Promise<SeatKit>;
}

/** One way to play a tournament of a game. */
export interface Format {
  readonly label: string;
  /** At each board. */
  readonly seats: number;
  readonly options: Readonly<Record<string, unknown>>;
  /** The turn limit that suits it. */
  readonly turnLimit: number;
}

export interface GameEntry extends Listing {
  readonly formats: readonly Format[];
  /** Names for the options that are simply on or off. */
  readonly optionalRules?: Readonly<Record<string, string>>;
  /** Where to start one with seats for other people. */
  readonly hostPath: string;
  /** Where the game is played. */
  readonly Table: ComponentType<TableProps>;
  readonly loadReplayKit: (outline?: object) => Promise<ReplayKit>;
}

/** A game that is only ever watched. One page of its own stands for its table, its replay and its log. */
export interface SpectacleEntry extends Listing {
  readonly watchPath: (gameId: string) => string;
}
