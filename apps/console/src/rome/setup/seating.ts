import type { SeatRequest } from '@annales/client';

export interface Seating extends SeatRequest {
  readonly side: string;
  readonly player: 'me' | 'random';
}

export const USUAL_SEATS: readonly Seating[] = [
  { side: 'romans', player: 'me' },
  { side: 'carthaginians', player: 'random' },
  { side: 'gauls', player: 'random' },
  { side: 'macedonians', player: 'random' },
];

export function hasHuman(seats: readonly Seating[]): boolean {
  return seats.some(({ player }) => player === 'me');
}

/** A faction joins last: as a human if there is none yet, and otherwise as a computer. */
export function toggled(seats: readonly Seating[], side: string): Seating[] {
  const others = seats.filter((seat) => seat.side !== side);
  if (others.length < seats.length) return others;
  return [...seats, { side, player: hasHuman(seats) ? 'random' : 'me' }];
}

export function movedUp(seats: readonly Seating[], seat: Seating): Seating[] {
  const place = seats.indexOf(seat);
  return seats.toSpliced(place, 1).toSpliced(Math.max(0, place - 1), 0, seat);
}
