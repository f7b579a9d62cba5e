import type { GameDetail } from '@annales/client';
import type { FetchQueryOptions } from '@tanstack/react-query';
import { api } from '../session/api';
import { queryClient } from '../session/query-client';

export function gameQuery(gameId: string): FetchQueryOptions<GameDetail> {
  return { queryKey: ['game', gameId], queryFn: () => api.game(gameId), gcTime: 0 };
}

/** Brings the game on screen up to a version. A failure is left on the query, and mended on reconnecting. */
export async function refreshGame(gameId: string, version = Infinity): Promise<void> {
  const query = gameQuery(gameId);
  const isBehind = (): boolean =>
    (queryClient.getQueryData<GameDetail>(query.queryKey)?.version ?? 0) < version;
  if (isBehind()) await queryClient.prefetchQuery(query);
  // The first fetch may have joined one that set out before that version was written.
  if (isBehind()) await queryClient.prefetchQuery(query);
}
