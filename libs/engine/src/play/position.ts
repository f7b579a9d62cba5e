import type { AnyGame, GameEvent, Viewer } from '../game';
import { eventOf, type LogEntry, RESUMED } from '../log/entry';

/** Everything that a log says, up to one version. It is plain JSON, and a snapshot stores just this. */
export interface Position<State = unknown> {
  readonly version: number;
  readonly hash: string;
  /** The version of the entry that holds the standing promise of dice. */
  readonly promisedAt: number;
  readonly state: State;
}

export const BEFORE_THE_START: Position = { version: 0, hash: '', promisedAt: 0, state: undefined };

export function advance(game: AnyGame, position: Position, entry: LogEntry): Position {
  if (entry.version !== position.version + 1) {
    throw new RangeError(`Event ${entry.version} cannot follow event ${position.version}.`);
  }
  return {
    version: entry.version,
    hash: entry.hash,
    promisedAt: entry.cause?.promise ? entry.version : position.promisedAt,
    state: entry.type === RESUMED.type ? position.state : game.evolve(position.state, eventOf(game, entry)),
  };
}

export function fold(game: AnyGame, from: Position, entries: readonly LogEntry[]): Position {
  return entries.reduce((position, entry) => advance(game, position, entry), from);
}

/** An event as players get it: no cause, key or hash. */
export type RevealedEvent<Event extends GameEvent = GameEvent> = Event & { readonly version: number };

/** What a viewer may see of the entries that follow a position. Hidden events leave gaps. */
export function revealAll(
  game: AnyGame,
  from: Position,
  entries: readonly LogEntry[],
  viewer: Viewer,
): RevealedEvent[] {
  let position = from;
  return entries.flatMap((entry) => {
    position = advance(game, position, entry);
    const event =
      entry.type === RESUMED.type ? RESUMED : game.reveal(position.state, eventOf(game, entry), viewer);
    return event ? [{ version: entry.version, type: event.type, data: event.data }] : [];
  });
}
