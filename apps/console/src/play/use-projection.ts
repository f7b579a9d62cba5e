import type { GameSummary } from '@annales/client';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../session/api';

/** Reads one of a game's own routes, and again whenever the game moves on. */
export function useProjection<Rows>({ id, version }: GameSummary, route: string): UseQueryResult<Rows> {
  return useQuery<Rows>({
    queryKey: ['projection', id, route, version],
    queryFn: () => api.read<Rows>(id, route),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
