import type { RecentPhase } from '@annales/diplomacy';
import { remember, useRecalled } from '../../session/storage';

/** The phases whose results this browser has not put away, and the way to do so. */
export function useNews(
  gameId: string,
  recent: readonly RecentPhase[],
): [readonly RecentPhase[], () => void] {
  const key = `results.${gameId}`;
  const read = useRecalled(key);
  const news = recent.slice(recent.findIndex(({ phase }) => phase === read) + 1);
  return [news, () => remember(key, recent.at(-1)?.phase ?? '')];
}
