import type { Side, Viewer } from '@annales/engine';
import type { Stream } from '@annales/event-store';
import type { SeatRecord } from './records';

export type Occupant = Readonly<Pick<SeatRecord, 'side' | 'userId' | 'computer'>>;

/** A stream, and who sits round it. */
export interface SeatedGame {
  readonly stream: Stream;
  readonly hostId: string;
  readonly options: object;
  /** In the order of play. */
  readonly seats: readonly Occupant[];
}

export interface ComputerSeat {
  readonly side: Side;
  readonly player: string;
}

export function isOpen({ userId, computer }: Occupant): boolean {
  return userId === null && computer === null;
}

export function isFull({ seats }: SeatedGame): boolean {
  return !seats.some(isOpen);
}

export function sidesOf({ seats }: SeatedGame, userId: string): Viewer {
  return seats.filter((seat) => seat.userId === userId).map(({ side }) => side);
}

/** The ids of the users who may see the game. */
export function audienceOf({ hostId, seats }: SeatedGame): Set<string> {
  return new Set([hostId, ...seats.flatMap(({ userId }) => userId ?? [])]);
}

export function hasHumanInPlay({ stream, seats }: SeatedGame, state: unknown): boolean {
  const inPlay = stream.rules.inPlay(state);
  return seats.some(({ side, userId }) => userId !== null && inPlay.includes(side));
}

export function computerToPlay(game: SeatedGame, state: unknown): ComputerSeat | undefined {
  if (!isFull(game)) return undefined;
  const awaited = game.stream.rules.waitingOn(state);
  const seat = game.seats.find(({ side, computer }) => computer !== null && awaited.includes(side));
  return seat?.computer ? { side: seat.side, player: seat.computer } : undefined;
}
