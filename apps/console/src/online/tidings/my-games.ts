import type { MyGame } from '@annales/client';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../session/api';
import { setServerClock } from '../../session/server-clock';
import { remember, useRecalled } from '../../session/storage';

const STIRRED = 'games-stirred';

async function readMyGames(): Promise<MyGame[]> {
  const games = await api.games();
  for (const { now } of games) if (now) setServerClock(now);
  return games;
}

/** In the server's order: those that wait on you first. */
export const myGamesQuery = queryOptions({
  queryKey: ['my-games', 'by-urgency'],
  queryFn: readMyGames,
  gcTime: 0,
});

/** Has every tab read the list again. The server says when a game begins to wait, but not when it stops. */
export function stirMyGames(): void {
  remember(STIRRED, String(Date.now()));
}

export function useLastStir(): string | undefined {
  return useRecalled(STIRRED);
}
