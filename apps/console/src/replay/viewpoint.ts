import type { GameSummary } from '@annales/client';
import type { Side } from '@annales/engine';
import { awaitsSeating } from '../history/seating';

/** Another's seat is closed until the game is over. */
export function seatsToViewFrom(game: GameSummary): Side[] {
  const seesAll = game.outcome !== null || awaitsSeating(game);
  return game.seats.filter(({ mine }) => mine || seesAll).map(({ side }) => side);
}

/** The version that a URL asks for, brought within the log. Anything but a number means the latest. */
export function versionAsked(at: string | undefined, latest: number): number {
  if (at === undefined || !/^\d+$/.test(at)) return latest;
  return Math.min(Math.max(1, Number(at)), latest);
}
