import type { GameSummary } from '@annales/client';
import { GAMES } from './registry';

/** A game that is only ever watched has no seats to speak of, though an imported one reports them as open. */
export function isSeatless({ game }: Pick<GameSummary, 'game'>): boolean {
  const entry = GAMES.get(game);
  return entry !== undefined && 'watchPath' in entry;
}
