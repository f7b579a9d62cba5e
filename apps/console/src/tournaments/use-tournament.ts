import type { Tournament } from '@annales/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { tournaments } from '../session/api';
import { channel } from '../session/channel';
import { readAgain } from '../session/query-client';

export function readTournamentAgain(id: string): Promise<void> {
  return readAgain(['tournament', id]);
}

/** A tournament, kept up to date. */
export function useTournament(id: string): UseQueryResult<Tournament> {
  useEffect(() => channel.follow(id, () => void readTournamentAgain(id)), [id]);
  return useQuery({ queryKey: ['tournament', id], queryFn: () => tournaments.read(id), gcTime: 0 });
}
