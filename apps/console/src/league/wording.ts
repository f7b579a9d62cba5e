import type { Result } from '@annales/client';
import { GAMES } from '../registry';

const PERCENTAGE = new Intl.NumberFormat('en-GB', { style: 'percent', minimumFractionDigits: 1 });
const THOUSANDTHS = 1000;

export const RESULTS: Readonly<Record<Result, string>> = {
  won: 'Won',
  drew: 'Drew',
  lost: 'Lost',
  left: 'Left',
};

/** The ids of the games that people sit down to. */
export const LEAGUES = [...GAMES].filter(([, entry]) => 'hostPath' in entry).map(([id]) => id);

export function leagueName(game: string): string {
  return GAMES.get(game)?.title ?? game;
}

export function percentage(winRate: number | null): string {
  return winRate === null ? '–' : PERCENTAGE.format(winRate / THOUSANDTHS);
}
