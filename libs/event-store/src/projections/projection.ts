import type { GameEvent, RevealedEvent } from '@annales/engine';

/** An event, and the state that it left. */
export interface Moment<State = unknown, Event extends GameEvent = GameEvent> {
  readonly event: RevealedEvent<Event>;
  readonly after: State;
}

/** A run of whole commands from one stream. */
export interface Batch<State = unknown, Event extends GameEvent = GameEvent> {
  /** Absent when the batch starts the stream. */
  readonly before: State | undefined;
  readonly after: State;
  /** The moments of each command. */
  readonly commands: readonly (readonly Moment<State, Event>[])[];
}

/** A table that is derived from a game's logs, and can be thrown away. */
export interface Projection<State = unknown, Event extends GameEvent = GameEvent> {
  /** Names its checkpoints. Under a new name, it is built again from the first event. */
  readonly name: string;
  /** The id of the rules whose streams it follows. */
  readonly game: string;
  /** In a rebuild, `streamId` is the id of no stream, so no foreign key may hold it. */
  readonly table: new () => { streamId: string };
  /** The rows that are new or have changed, each once, with every field of the table's entity but `streamId`. */
  rowsOf(batch: Batch<State, Event>): readonly object[];
}
