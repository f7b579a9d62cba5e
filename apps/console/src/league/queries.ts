import type { GameRating, GameSummary, LeagueProfile } from '@annales/client';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { league } from '../session/api';

export function useLeagueProfile(playerId: string): UseQueryResult<LeagueProfile> {
  return useQuery({ queryKey: ['league', 'profile', playerId], queryFn: () => league.profile(playerId) });
}

/** It is read again when a seat changes hands, and when the game starts or ends. */
export function useGameRating({ id, version, outcome, seats }: GameSummary): UseQueryResult<GameRating> {
  const holders = seats.map(({ kind, name }) => [kind, name]);
  return useQuery({
    queryKey: ['league', 'game', id, version > 0, outcome !== null, holders],
    queryFn: () => league.ratingOf(id),
    placeholderData: keepPreviousData,
  });
}
