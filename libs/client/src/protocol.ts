import type { GameCommand, GameEvent, Outcome, RevealedEvent, Side } from '@annales/engine';

// What crosses the wire, on HTTP and socket.io alike. Replies only ever gain fields. Times are ISO 8601.

/** An RFC 9457 problem. */
export interface Problem {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  /** Where in an imported file the fault lies. */
  readonly line?: number;
  /** For `game-damaged`: the version that the game can go on from, or 0 if there is none. */
  readonly soundThrough?: number;
}

export interface Guest {
  readonly token: string;
}

export interface Profile {
  readonly name: string;
}

export interface SeatRequest {
  /** Dealt, if left out. */
  readonly side?: Side;
  /** `me`, `open`, or a computer player's name. */
  readonly player: string;
}

export interface NewGame {
  readonly game: string;
  readonly seats: readonly SeatRequest[];
  readonly options?: Readonly<Record<string, unknown>>;
}

export interface CreatedGame {
  readonly id: string;
  readonly invitation: string;
}

export interface Seat {
  readonly side: Side;
  readonly kind: 'human' | 'computer' | 'open';
  /** Null while the seat is open. */
  readonly name: string | null;
  readonly mine: boolean;
}

export interface GameSummary {
  readonly id: string;
  readonly game: string;
  /** 0 until the game starts. */
  readonly version: number;
  /** `seating` until the game starts; `paused` while an import or branch has open seats. */
  readonly phase: string;
  readonly turn: number;
  readonly seats: readonly Seat[];
  readonly waitingOn: readonly Side[];
  readonly outcome: Outcome | null;
  readonly playedAt: string;
  /** The first bad event of a game that has been fenced off. Absent from a sound game. */
  readonly damagedAt?: number;
}

export interface GameDetail<View = unknown> extends GameSummary {
  /** Null until the game starts. */
  readonly view: View | null;
  /** Those of the caller's sides that could take an order back now. */
  readonly canUndo: readonly Side[];
}

export type CommandRequest<Command extends GameCommand = GameCommand> = Command & {
  /** A UUID. Sending it again repeats the reply, and not the command. */
  readonly commandId: string;
  readonly side: Side;
  readonly phase?: string;
  readonly expectedVersion?: number;
};

export interface CommandReply {
  readonly version: number;
}

export interface EventPage<Event extends GameEvent = GameEvent> {
  readonly events: readonly RevealedEvent<Event>[];
  readonly through: number;
  readonly more: boolean;
}

export interface CreatedSave {
  readonly id: string;
  readonly version: number;
}

export interface Save extends CreatedSave {
  readonly name: string;
  readonly gameId: string;
  readonly game: string;
  readonly turn: number;
  readonly sides: readonly Side[];
  /** Made by the server when the game ended. */
  readonly automatic: boolean;
  readonly savedAt: string;
}

export interface LoadedGame {
  readonly id: string;
}

/** The socket's `events` message: what may be seen of the versions past `after`, up to `through`. */
export interface EventsPush<Event extends GameEvent = GameEvent> {
  readonly gameId: string;
  readonly after: number;
  readonly through: number;
  readonly events: readonly RevealedEvent<Event>[];
}

/** A `watch` is acknowledged with the game as it stands, or, given `after`, with what was missed since. */
export interface WatchRequest {
  readonly gameId: string;
  readonly after?: number;
}

/** The socket's `game` message: the seats have changed, so ask for the game again. */
export interface GamePush {
  readonly gameId: string;
}

export interface GameList {
  readonly games: readonly GameSummary[];
}

export interface SaveList {
  readonly saves: readonly Save[];
}

export interface SeatClaim {
  readonly invitation: string;
  /** The first open seat, if left out. */
  readonly side?: Side;
}

export interface TakenSeat {
  readonly side: Side;
}
