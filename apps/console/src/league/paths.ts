import type { LeaderboardRequest } from '@annales/client';

export const LEAGUE_PATH = '/league';
export const PLAYERS_PATH = `${LEAGUE_PATH}/players`;

export function leaderboardPath(game: string, { by, from }: LeaderboardRequest = {}): string {
  return `${LEAGUE_PATH}/${encodeURIComponent(game)}${searchOf({ by, from })}`;
}

/** `playerId` may be `me`. */
export function profilePath(playerId: string, game?: string, before?: string): string {
  return `${PLAYERS_PATH}/${encodeURIComponent(playerId)}${searchOf({ game, before })}`;
}

function searchOf(fields: Readonly<Record<string, string | undefined>>): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value !== undefined) search.set(name, value);
  return search.size > 0 ? `?${search}` : '';
}
