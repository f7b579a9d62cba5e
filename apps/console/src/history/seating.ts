import type { GameSummary, Seat, Seating } from '@annales/client';

export const ME = 'me';

/** It was imported, and no seat has been given out. */
export function awaitsSeating({ phase, seats }: GameSummary): boolean {
  return phase === 'paused' && seats.every(({ kind }) => kind === 'open');
}

/** The seats as they are, but with computers in other people's, and the chooser in the first if in none. */
export function suggestedSeating(seats: readonly Seat[], usualComputer: string): Seating {
  const isSeated = seats.some(({ mine }) => mine);
  return seats.map(({ side, kind, name, mine }, place) => {
    if (isSeated ? mine : place === 0) return { side, player: ME };
    return { side, player: kind === 'computer' && name !== null ? name : usualComputer };
  });
}

export function seatsMe(seating: Seating): boolean {
  return seating.some(({ player }) => player === ME);
}
