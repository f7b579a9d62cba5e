import type { GameSummary } from '@annales/client';
import type { Side } from '@annales/engine';
import { awaitsSeating } from '../history/seating';
import type { Fog } from './kit';
import type { GameAndKit } from './with-game';

/** Another's seat is closed until the game is over. */
export function seatsToViewFrom(game: GameSummary): Side[] {
  return game.seats.filter(({ mine }) => mine || isLaidOpen(game)).map(({ side }) => side);
}

export function isLaidOpen(game: GameSummary): boolean {
  return game.outcome !== null || awaitsSeating(game);
}

/** The fog that still lies over a game. */
export function fogOver({ game, kit }: GameAndKit): Fog | undefined {
  return isLaidOpen(game) ? undefined : kit.fogOf?.(game.view);
}

/** The seat that a URL asks for. Fog never merges the seats of a hot seat: it falls to the one whose turn it is. */
export function seatAsked({ game, kit }: GameAndKit, as: string | undefined): Side | undefined {
  const seats = seatsToViewFrom(game);
  const asked = seats.find((side) => side === as);
  if (asked !== undefined || !fogOver({ game, kit })) return asked;
  return seats.find((side) => game.waitingOn.includes(side)) ?? seats[0];
}

/** The version that a URL asks for, brought within the log. Anything but a number means the latest. */
export function versionAsked(at: string | undefined, latest: number): number {
  if (at === undefined || !/^\d+$/.test(at)) return latest;
  return Math.min(Math.max(1, Number(at)), latest);
}
