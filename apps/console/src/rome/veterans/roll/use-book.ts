import type { ServiceEntry } from '@annales/rome/veterans';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../../../session/api';
import { bookAt } from './book';

/** Where service records are read from, how far, and where their battles are shown. */
export interface Archive {
  readonly gameId: string;
  readonly version: number;
  readonly pathOf: (battle: number) => string;
}

export function useBook({ gameId, version }: Archive, unit: string): UseQueryResult<ServiceEntry[]> {
  return useQuery({
    queryKey: ['service', gameId, unit, version],
    queryFn: async () => bookAt(await api.read<ServiceEntry[]>(gameId, `squads/${unit}/service`), version),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
