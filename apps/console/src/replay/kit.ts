import type { RevealedEvent, Side } from '@annales/engine';
import type { ComponentType } from 'react';

/** An event, told in a sentence. */
export interface Telling {
  readonly event: RevealedEvent;
  readonly sentence: string;
  readonly turn: number;
  /** Whom it is about. */
  readonly side?: Side;
  /** `handover`: play passes to a side, which nobody orders. */
  readonly mark?: 'battle' | 'handover';
  /** The page that tells more, relative to the replay's own. */
  readonly details?: { readonly path: string; readonly label: string };
}

/** The event that has just been done, or undone, on the board. */
export interface Deed {
  readonly event: RevealedEvent;
  readonly backward: boolean;
}

export interface ReplayMapProps {
  readonly view: unknown;
  readonly deed?: Deed;
  /** From the URL, so it may name nothing. */
  readonly selected?: string;
  /** Pixels at its foot that a sheet covers. */
  readonly covered: number;
  readonly onSelect: (region: string | undefined) => void;
}

export interface RegionPanelProps {
  readonly view: unknown;
  readonly region: string;
  readonly onClose: () => void;
}

/** Until the end each side knows a game of its own, so a running one is replayed from one seat at a time. */
export interface Fog {
  /** What is kept from a side, as in "The log holds …". */
  readonly hides: string;
  /** The charts would give it away. */
  readonly coversCharts: boolean;
}

/** What a game fills in to have replays, charts, branches and imports. */
export interface ReplayKit {
  /** Event types that make no sentence, and are too many to fetch. */
  readonly except: readonly string[];
  /** Is given the game's own events and each `TimeRanOut` from its first, and any view of it. */
  readonly tell: (events: readonly RevealedEvent[], view: unknown) => Telling[];
  readonly Map: ComponentType<ReplayMapProps>;
  readonly hasRegion: (view: unknown, region: string) => boolean;
  readonly RegionPanel: ComponentType<RegionPanelProps>;

  /** Is given any view of the game. */
  readonly fogOf?: (view: unknown) => Fog | undefined;
  /** Other places to which a moment can be taken. */
  readonly linksFrom?: (view: unknown) => readonly { readonly to: string; readonly label: string }[];
  /** Sections that offer the game in other formats than its log. */
  readonly Exports?: ComponentType<{ readonly gameId: string }>;

  /** For a game that dates a moment more finely than by its turn. */
  readonly momentName?: (view: unknown) => string;
  readonly turnName: (turn: number) => string;
  readonly sideName: (side: Side) => string;
  readonly colourOf: (side: Side) => string;
  readonly Emblem: ComponentType<{ readonly side: Side; readonly size?: number }>;
  /** The titles of the game's `figures`, by name. */
  readonly figureTitles: Readonly<Record<string, string>>;
  readonly computerPlayers: readonly string[];
  /** The computer that takes a seat unless another is chosen. */
  readonly usualComputer: string;
}
