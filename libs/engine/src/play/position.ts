import type { AnyGame, GameEvent, Viewer } from '../game';
import { type Cause, type EngineEvent, eventOf, isEngineEvent, type LogEntry } from '../log/entry';
import { beginOrder, extendOrder, rewind, type Trail } from './trail';

/** Everything that a log says, up to one version. It is plain JSON, and a snapshot stores just this. */
export interface Position<State = unknown> {
  readonly version: number;
  readonly hash: string;
  /** The version of the entry that holds the standing promise of dice. */
  readonly promisedAt: number;
  /** The last version of the command that this one belongs to. */
  readonly commandEndsAt: number;
  /** The latest version that ended a command. A game can go on only from such a version. */
  readonly settledAt: number;
  /** The latest version that ended a command with nothing hidden, or 0. */
  readonly openAt: number;
  readonly state: State;
  readonly trail?: Trail<State>;
}

export const BEFORE_THE_START: Position = {
  version: 0,
  hash: '',
  promisedAt: 0,
  commandEndsAt: 0,
  settledAt: 0,
  openAt: 0,
  state: undefined,
};

export function advance(game: AnyGame, position: Position, entry: LogEntry): Position {
  const { version, hash, cause } = entry;
  if (version !== position.version + 1)
    throw new RangeError(`Event ${version} cannot follow event ${position.version}.`);
  const { state, trail } = apply(game, position, eventOf(game, entry), cause);
  const commandEndsAt = cause ? position.version + cause.events : position.commandEndsAt;
  const isSettled = version === commandEndsAt;
  return {
    version,
    hash,
    promisedAt: cause?.promise ? version : position.promisedAt,
    commandEndsAt,
    settledAt: isSettled ? version : position.settledAt,
    openAt: isSettled && !game.hasSecrets(state) ? version : position.openAt,
    state,
    ...(trail && { trail }),
  };
}

function apply(
  game: AnyGame,
  position: Position,
  event: GameEvent,
  cause?: Cause,
): Pick<Position, 'state' | 'trail'> {
  if (isEngineEvent(event)) {
    return event.type === 'Rewound' ? rewind(game, position.trail, event.data.to) : { state: position.state };
  }
  const state = game.evolve(position.state, event);
  const trail = cause ? beginOrder(game, position, cause) : position.trail;
  return { state, trail: trail && extendOrder(game, trail, event, state) };
}

export function fold(game: AnyGame, from: Position, entries: readonly LogEntry[]): Position {
  return entries.reduce((position, entry) => advance(game, position, entry), from);
}

/** The position after each entry. */
export function pathOf(game: AnyGame, from: Position, entries: readonly LogEntry[]): Position[] {
  let position = from;
  return entries.map((entry) => (position = advance(game, position, entry)));
}

/** An event as players get it: no cause, key or hash. */
export type RevealedEvent<Event extends GameEvent = GameEvent> = Event & { readonly version: number };

/** What a viewer may see of the entries that follow a position. Hidden events leave gaps. */
export function revealAll(
  game: AnyGame,
  from: Position,
  entries: readonly LogEntry[],
  viewer: Viewer,
  path?: readonly Position[],
): RevealedEvent[] {
  let position = from;
  return entries.flatMap((entry, index) => {
    const before = position;
    position = path?.[index] ?? advance(game, position, entry);
    const event = eventOf(game, entry);
    if (isEngineEvent(event) && undoesUnseen(game, before, event, viewer)) return [];
    const shown = isEngineEvent(event) ? event : game.reveal(position.state, event, viewer);
    return shown ? [{ version: entry.version, type: shown.type, data: shown.data }] : [];
  });
}

/** Whoever saw nothing of an order is not told that it was taken back. */
function undoesUnseen(
  game: AnyGame,
  { state, trail }: Position,
  event: EngineEvent,
  viewer: Viewer,
): boolean {
  if (event.type !== 'Rewound') return false;
  const undone = trail?.orders.filter(({ from }) => from >= event.data.to).flatMap(({ events }) => events);
  return !undone?.some((earlier) => game.reveal(state, earlier, viewer));
}
