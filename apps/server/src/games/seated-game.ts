import type { TableSettings } from '@annales/client';
import type { Side, Viewer } from '@annales/engine';
import type { Stream } from '@annales/event-store';
import type { SeatRecord } from './records';

export type Occupant = Readonly<Pick<SeatRecord, 'side' | 'userId' | 'computer'>>;

/** A stream, and who sits round it. */
export interface SeatedGame {
  readonly stream: Stream;
  readonly hostId: string;
  readonly options: object;
  readonly settings: TableSettings;
  /** In the order of play. */
  readonly seats: readonly Occupant[];
  /** Its seats have been filled once. From then on, an open seat stops nobody else. */
  readonly underWay: boolean;
  /** Counts the changes to its seats and settings. */
  readonly revision: number;
  /** Of the tournament in which it is a board. Its host then has no say over it. */
  readonly tournamentId: string | null;
}

export interface ComputerSeat {
  readonly side: Side;
  readonly player: string;
}

/** How every game begins, unless its host says otherwise. */
export const NEW_TABLE = {
  settings: { name: null, public: false, spectators: false, turnSeconds: null },
  underWay: false,
  revision: 0,
  tournamentId: null,
} satisfies Partial<SeatedGame>;

export function isOpen({ userId, computer }: Occupant): boolean {
  return userId === null && computer === null;
}

export function sidesOf({ seats }: SeatedGame, userId: string): Viewer {
  return seats.filter((seat) => seat.userId === userId).map(({ side }) => side);
}

/** The sides whose secrets a user is told while the game runs. A host who has only computers at the table sees them all. */
export function sidesSeenBy(game: SeatedGame, userId: string): Viewer {
  const seesAll = game.hostId === userId && game.seats.every(({ computer }) => computer !== null);
  return seesAll ? game.seats.map(({ side }) => side) : sidesOf(game, userId);
}

/** The ids of those who have a seat, in the order of play. */
export function playersOf({ seats }: Pick<SeatedGame, 'seats'>): string[] {
  return [...new Set(seats.flatMap(({ userId }) => userId ?? []))];
}

/** The host, and those who have a seat. Anyone else who sees the game is a spectator. */
export function membersOf(game: SeatedGame): Set<string> {
  return new Set([...playersOf(game), game.hostId]);
}

export function hasHumanInPlay({ stream, seats }: SeatedGame, state: unknown): boolean {
  const inPlay = stream.rules.inPlay(state);
  return seats.some(({ side, userId }) => userId !== null && inPlay.includes(side));
}

export function awaitedSeats({ stream, seats }: SeatedGame, state: unknown): Occupant[] {
  const awaited = stream.rules.waitingOn(state);
  return seats.filter(({ side }) => awaited.includes(side));
}

/** The first computer that the game waits on, or else one that has something to say unasked. */
export function computerToPlay(game: SeatedGame, state: unknown): ComputerSeat | undefined {
  const { rules } = game.stream;
  if (!game.underWay || rules.outcome(state)) return undefined;
  const isStirred = ({ side, computer }: Occupant): boolean =>
    rules.computerPlayers.get(computer ?? '')?.isStirred?.(rules.view(state, [side]), side) ?? false;
  const seat =
    awaitedSeats(game, state).find(({ computer }) => computer !== null) ?? game.seats.find(isStirred);
  return seat?.computer ? { side: seat.side, player: seat.computer } : undefined;
}

export function settingsWith(settings: TableSettings, changes: Partial<TableSettings>): TableSettings {
  const { name = settings.name, turnSeconds = settings.turnSeconds } = changes;
  const { public: isPublic = settings.public, spectators = settings.spectators } = changes;
  return { name, public: isPublic, spectators, turnSeconds };
}
