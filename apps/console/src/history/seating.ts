import type { GameSummary, Moment, Seat, Seating } from '@annales/client';

export const ME = 'me';

/** It was imported, and no seat has been given out. */
export function awaitsSeating({ phase, seats }: GameSummary): boolean {
  return phase === 'paused' && seats.every(({ kind }) => kind === 'open');
}

/** The seats as they are, but with computers in other people's, and the chooser, if in none, on a side in play. */
export function suggestedSeating(seats: readonly Seat[], usualComputer: string, moment?: Moment): Seating {
  const isSeated = seats.some(({ mine }) => mine);
  const offered = moment?.waitingOn[0] ?? moment?.outcome?.winners[0] ?? seats[0]?.side;
  return seats.map(({ side, kind, name, mine }) => {
    if (isSeated ? mine : side === offered) return { side, player: ME };
    return { side, player: kind === 'computer' && name !== null ? name : usualComputer };
  });
}

export function seatsMe(seating: Seating): boolean {
  return seating.some(({ player }) => player === ME);
}
