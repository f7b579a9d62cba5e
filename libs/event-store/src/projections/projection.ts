import type { GameEvent, RevealedEvent } from '@annales/engine';
import type { EntityManager } from 'typeorm';

/** An event, and the state that it left. */
export interface Moment<State = unknown, Event extends GameEvent = GameEvent> {
  readonly event: RevealedEvent<Event>;
  readonly after: State;
}

/** A run of whole commands from one stream. */
export interface Batch<State = unknown, Event extends GameEvent = GameEvent> {
  /** What to file the rows under. In a rebuild it is the id of no stream, so no foreign key may hold it. */
  readonly streamId: string;
  /** Absent when the batch starts the stream. */
  readonly before: State | undefined;
  readonly after: State;
  /** The moments of each command. */
  readonly commands: readonly (readonly Moment<State, Event>[])[];
}

/** Tables that are derived from a game's logs, and can be thrown away. */
export interface Projection<State = unknown, Event extends GameEvent = GameEvent> {
  /** Names its checkpoints. Under a new name, it is built again from the first event. */
  readonly name: string;
  /** The id of the rules whose streams it follows. */
  readonly game: string;
  readonly tables: readonly (new () => { streamId: string })[];
  apply(manager: EntityManager, batch: Batch<State, Event>): Promise<void>;
}
