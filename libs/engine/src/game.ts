import type { Checked, Decision } from './decision';
import type { Dice } from './dice/dice';

/** A faction, power or colour: whatever one seat plays. */
export type Side = string;

/** The sides whose secrets someone may see. An onlooker has none. */
export type Viewer = readonly Side[];

export interface GameCommand {
  readonly type: string;
  readonly data: object;
}

export interface GameEvent {
  readonly type: string;
  readonly data: object;
}

/** The commands or events of a table that gives each type's data. */
export type MessageOf<Table> = {
  [Type in keyof Table]: { readonly type: Type; readonly data: Table[Type] };
}[keyof Table];

export interface Setup<Options extends object = object> {
  /** In the order of play. */
  readonly sides: readonly Side[];
  readonly options: Options;
}

export interface Outcome {
  readonly winners: readonly Side[];
}

export interface SideFigures {
  readonly side: Side;
  readonly figures: Readonly<Record<string, number>>;
}

export interface Move<Command = GameCommand> {
  readonly command: Command;
  /** A sentence for people: why this order, and why now. */
  readonly reason: string;
}

/** It remembers nothing between plans, so it can be stopped and resumed at any order. */
export interface ComputerPlayer<View, Command> {
  /**
   * One or more orders for a side that the game is waiting on, to be given in turn. The list stops at the
   * first order whose outcome cannot be foreseen. The dice are the player's own.
   */
  plan(view: View, side: Side, dice: Dice): readonly Move<Command>[];
  /** Whether it has an order to give although the game is not waiting on it, such as an answer to an offer. */
  isStirred?(view: View, side: Side): boolean;
}

/** A game that was played elsewhere, as the orders that play it here. */
export interface Transcript<Command = GameCommand> {
  readonly setup: Setup;
  readonly orders: readonly { readonly actor: Side; readonly command: Command }[];
}

/** A kind of JSON file in which other programs keep this game. */
export interface ForeignFormat<Command = GameCommand> {
  recognises(json: unknown): boolean;
  read(json: unknown): Checked<Transcript<Command>>;
}

/** Turns an event's data from one schema into the next. */
export type Upcaster = (data: object) => object;

/** The rules of one game. Every member is pure, and a state is plain JSON. */
export interface Game<
  State,
  Command extends GameCommand,
  Event extends GameEvent,
  View,
  Options extends object = object,
> {
  readonly id: string;
  /** Goes up whenever the same command and dice would give other events. */
  readonly rulesVersion: number;
  /** Goes up whenever the shape of the state or of an event changes, which retires older snapshots. */
  readonly stateVersion: number;
  /** By event type, oldest first. An event's current schema is one more than its count of upcasters. */
  readonly upcasters: Readonly<Partial<Record<string, readonly Upcaster[]>>>;
  /** Under the default options. */
  readonly sides: readonly Side[];
  readonly computerPlayers: ReadonlyMap<string, ComputerPlayer<View, Command>>;
  /** The computer player that takes over the seat of someone who resigns. */
  readonly standIn: string;
  /** The clock of a game whose host says nothing of one. */
  readonly usualTurnSeconds: number | null;
  readonly foreignFormat?: ForeignFormat<Command>;
  /** Options that, unless null, let a host design the game although their values are plain: a map's seed, say. */
  readonly designedOptions?: readonly string[];

  /** Checks a host's choices and fills in the defaults. */
  readOptions(chosen: Readonly<Record<string, unknown>>, seats: number): Checked<Options>;
  /**
   * For a game whose sides depend on a host's choices, such as that of a map. Given the side that each seat
   * asks for, it may leave out those that so few seats should not be dealt.
   */
  sidesFor?(
    chosen: Readonly<Record<string, unknown>>,
    wishes?: readonly (Side | undefined)[],
  ): Checked<readonly Side[]>;
  start(setup: Setup<Options>, dice: Dice): readonly Event[];
  /** Whether a command that came from a file has the fields of its type, and no others. */
  isWellFormed(command: GameCommand): boolean;
  decide(state: State, actor: Side, command: Command, dice: Dice): Decision<Event>;
  /** An order that a side that is waited on may give now. A computer that fails gives these until its turn ends. */
  pass(state: State): Command;
  /** Ends the phase without the orders that it was waiting for. */
  timeUp(state: State, dice: Dice): readonly Event[];
  /** Ends the game in favour of a side that is in play, as when a tournament cannot wait for its own end. */
  award?(state: State, winner: Side): Decision<Event>;
  /** What has to happen for a loaded game to go on. */
  resume(state: State): readonly Event[];
  evolve(state: State | undefined, event: Event): State;

  /** Built up from what may be seen. */
  view(state: State, viewer: Viewer): View;
  /** Nothing for an event that is hidden: a secret comes out through a later event. */
  reveal(after: State, event: Event, viewer: Viewer): Event | undefined;
  /** Whether the log so far holds anything that some seat may not yet see. */
  hasSecrets(state: State): boolean;
  /** Whether an event shows its player something, or touches others, so that it cannot be taken back. */
  isFinal(event: Event): boolean;
  /** What the charts plot: for each seated side, the same named figures. */
  figures(state: State): readonly SideFigures[];
  /** Whether anyone may see those figures, even while the game has secrets. */
  readonly hasOpenFigures?: true;

  isChatOpen(state: State): boolean;
  /** Whether rivals may overhear a private chat, which everyone must be told before they join. */
  allowsSpying?(options: Options): boolean;
  /** What anyone who sees the game in a list may know of how it is set up, as a little JSON. */
  outline?(options: Options): object | undefined;

  waitingOn(state: State): readonly Side[];
  /** The seated sides that are not yet out of the game. */
  inPlay(state: State): readonly Side[];
  /** The sides that are out of play, but can come back. Computers do not play on alone while a person can. */
  mayReturn?(state: State): readonly Side[];
  /** Names the moment that a command is meant for. */
  phase(state: State): string;
  /** How long this phase lasts, on a clock of so many seconds a turn. Without it, every phase gets them all. */
  phaseSeconds?(state: State, turnSeconds: number): number;
  /** Counts full rounds, from 1. */
  turn(state: State): number;
  outcome(state: State): Outcome | undefined;
}

/** A game as the shared code sees it. */
export type AnyGame = Game<unknown, GameCommand, GameEvent, unknown>;
