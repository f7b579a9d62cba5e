import type { Side, Viewer } from '@annales/engine';
import type { Stream } from '@annales/event-store';
import { againstTheRules } from '../problems/problem';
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

export function isOpen({ userId, computer }: Occupant): boolean {
  return userId === null && computer === null;
}

export function hasStarted({ seats }: SeatedGame): boolean {
  return !seats.some(isOpen);
}

export function requireStarted(game: SeatedGame): void {
  if (!hasStarted(game)) throw againstTheRules('not-started', 'The game starts when every seat is taken.');
}

export function sidesOf({ seats }: SeatedGame, userId: string): Viewer {
  return seats.filter((seat) => seat.userId === userId).map(({ side }) => side);
}

/** The ids of the users who may see the game. */
export function audienceOf({ hostId, seats }: SeatedGame): Set<string> {
  return new Set([hostId, ...seats.flatMap(({ userId }) => userId ?? [])]);
}

/** Computers rest once no human is in play, or they would fight on for ever with nobody to stop them. */
export function computerToPlay(
  { stream: { rules }, seats }: SeatedGame,
  state: unknown,
): { side: Side; player: string } | undefined {
  const inPlay = rules.inPlay(state);
  if (!seats.some(({ side, userId }) => userId !== null && inPlay.includes(side))) return undefined;
  const awaited = rules.waitingOn(state);
  const seat = seats.find(({ side, computer }) => computer !== null && awaited.includes(side));
  return seat?.computer ? { side: seat.side, player: seat.computer } : undefined;
}
