import type { GameDetail } from '@annales/client';
import { api } from '../session/api';
import { queryClient } from '../session/query-client';
import { setServerClock } from '../session/server-clock';

interface GameQuery {
  readonly queryKey: readonly string[];
  readonly queryFn: () => Promise<GameDetail>;
  readonly gcTime: number;
}

export function gameQuery(gameId: string): GameQuery {
  return { queryKey: ['game', gameId], queryFn: () => readGame(gameId), gcTime: 0 };
}

async function readGame(gameId: string): Promise<GameDetail> {
  const game = await api.game(gameId);
  if (game.now) setServerClock(game.now);
  return game;
}

/** Brings the game on screen up to a version. A failure is left on the query, and mended on reconnecting. */
export async function refreshGame(gameId: string, version = Infinity): Promise<void> {
  const query = gameQuery(gameId);
  async function fetchIfBehind(): Promise<void> {
    const shown = queryClient.getQueryData<GameDetail>(query.queryKey)?.version ?? 0;
    if (shown < version) await queryClient.query(query).catch(() => undefined);
  }
  await fetchIfBehind();
  // The first fetch may have joined one that set out before that version was written.
  await fetchIfBehind();
}
