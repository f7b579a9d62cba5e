import type { AdminGame } from '@annales/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useParams } from 'react-router';
import { useAdmin } from '../access/admin-context';

const REFRESH_MS = 3000;

/** The game in the address. It is kept fresh, since play, or reading a bad event, changes it. */
export function useGame(): UseQueryResult<AdminGame> {
  const admin = useAdmin();
  const { gameId = '' } = useParams();
  return useQuery({
    queryKey: ['game', gameId],
    queryFn: () => admin.game(gameId),
    refetchInterval: ({ state }) => (state.data ? REFRESH_MS : false),
  });
}
