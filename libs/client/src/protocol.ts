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
  /** For status 429: how many seconds to wait. */
  readonly retryAfter?: number;
}

export interface SeatRequest {
  /** Dealt, if left out. */
  readonly side?: Side;
  /** `me`, `open`, or a computer player's name. */
  readonly player: string;
}

/** What a host decides about a game, beyond its rules. */
export interface TableSettings {
  /** Null, unless the host gives it one. */
  readonly name: string | null;
  /** Listed in the lobby, and open to anyone without an invitation. */
  readonly public: boolean;
  /** Whoever could take a seat may watch instead. */
  readonly spectators: boolean;
  /** The time for each phase, from 60 seconds to 14 days. Null for no clock. */
  readonly turnSeconds: number | null;
}

export interface NewGame extends Partial<TableSettings> {
  readonly game: string;
  readonly seats: readonly SeatRequest[];
  readonly options?: Readonly<Record<string, unknown>>;
}

export interface CreatedGame {
  readonly id: string;
  readonly invitation: string;
  /** The page that takes the invitation up: a whole address if the server has a public one, or else a path. */
  readonly invitationLink: string;
}

export interface Seat {
  readonly side: Side;
  readonly kind: 'human' | 'computer' | 'open';
  /** Null while the seat is open. */
  readonly name: string | null;
  readonly mine: boolean;
  /** Its player is holding the game up, so the host may give it away. */
  readonly absent: boolean;
}

export interface GameSummary extends TableSettings {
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
  /** It gathers strangers, and has not started. Sides are dealt afresh at the start, and `deadline` is the countdown to it. */
  readonly waitingRoom: boolean;
  readonly host: { readonly name: string; readonly mine: boolean };
  /** When the clock ends this phase. Null if no clock is running. */
  readonly deadline: string | null;
  /** The server's time, by which to count down to the deadline. Null if no clock is running. */
  readonly now: string | null;
  /** Present if rivals may overhear parts of a private chat. */
  readonly spying?: true;
  /** Its map and optional rules, in the game's own terms. Absent where there is nothing to tell. */
  readonly outline?: object;
  /** Of the tournament in which it is a board. Absent from any other game. */
  readonly tournamentId?: string;
  /** The first bad event of a game that has been fenced off. Absent from a sound game. */
  readonly damagedAt?: number;
}

export interface MyGame extends GameSummary {
  /** Chat messages, in all its rooms. */
  readonly unread: number;
}

/** Who has a game open now. */
export interface Presence {
  readonly sides: readonly Side[];
  readonly spectators: number;
}

export interface GameDetail<View = unknown> extends GameSummary {
  /** Null until the game starts. */
  readonly view: View | null;
  /** Those of the caller's sides that could take an order back now. */
  readonly canUndo: readonly Side[];
  readonly presence: Presence;
  /** The names by which the host can seat a computer. */
  readonly computerPlayers: readonly string[];
  /** For the host and those with a seat. Null for a spectator. */
  readonly invitationLink: string | null;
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

/**
 * The socket's `game` message: the seats, settings or deadline have changed, so ask for the game again.
 * Also its `turn` message, which needs no `watch`: a game of yours has begun to wait on you.
 */
export interface GamePush {
  readonly gameId: string;
}

export interface PresencePush extends Presence, GamePush {}

export interface GameList<Game extends GameSummary = GameSummary> {
  readonly games: readonly Game[];
}

export interface SaveList {
  readonly saves: readonly Save[];
}

export interface SeatClaim {
  /** A public game needs none. */
  readonly invitation?: string;
  /** The first open seat, if left out. */
  readonly side?: Side;
}

export interface TakenSeat {
  readonly side: Side;
}

export interface WaitingRoom {
  /** Of the game that it will become. */
  readonly id: string;
}
