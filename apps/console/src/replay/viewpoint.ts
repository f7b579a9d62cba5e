import type { GameSummary } from '@annales/client';
import type { Side } from '@annales/engine';
import { awaitsSeating } from '../history/seating';

/** Another's seat is closed until the game is over. */
export function seatsToViewFrom(game: GameSummary): Side[] {
  return game.seats.filter(({ mine }) => mine || isLaidOpen(game)).map(({ side }) => side);
}

export function isLaidOpen(game: GameSummary): boolean {
  return game.outcome !== null || awaitsSeating(game);
}

/** The seat that a URL asks for. Fog never merges the seats of a hot seat: it falls to the one whose turn it is. */
export function seatAsked(game: GameSummary, as: string | undefined, hasFog = false): Side | undefined {
  const seats = seatsToViewFrom(game);
  const asked = seats.find((side) => side === as);
  if (asked !== undefined || !hasFog || isLaidOpen(game)) return asked;
  return seats.find((side) => game.waitingOn.includes(side)) ?? seats[0];
}

/** The version that a URL asks for, brought within the log. Anything but a number means the latest. */
export function versionAsked(at: string | undefined, latest: number): number {
  if (at === undefined || !/^\d+$/.test(at)) return latest;
  return Math.min(Math.max(1, Number(at)), latest);
}
