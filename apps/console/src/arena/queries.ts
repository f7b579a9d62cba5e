import type { ArenaEvent } from '@annales/arena';
import { ArenaApi, type BattleDetail, type SeriesDetail, type WorkStatus } from '@annales/client';
import type { RevealedEvent } from '@annales/engine';
import { queryOptions, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../session/api';
import { guest } from '../session/guest';

export const arena = new ArenaApi(location.origin, guest);

/** No push tells of a series or an entry. */
const WORK_POLL_MS = 700;
const LADDER_POLL_MS = 20_000;

export function isUnderWay({ status }: { readonly status: WorkStatus }): boolean {
  return status === 'waiting' || status === 'running';
}

export const soldiersQuery = queryOptions({
  queryKey: ['arena', 'soldiers'],
  queryFn: () => arena.soldiers(),
});

export const battlesQuery = queryOptions({ queryKey: ['arena', 'battles'], queryFn: () => arena.battles() });

/** Of the Arena's battles, only those that came from a file are among one's games. */
export const importsQuery = queryOptions({
  queryKey: ['arena', 'imports'],
  queryFn: async () => (await api.games()).filter(({ game }) => game === 'arena'),
});

export const allSeriesQuery = queryOptions({
  queryKey: ['arena', 'series'],
  queryFn: () => arena.allSeries(),
  refetchInterval: ({ state }) => (state.data?.some(isUnderWay) ? WORK_POLL_MS : false),
});

export const contestQuery = queryOptions({
  queryKey: ['arena', 'contest'],
  queryFn: () => arena.contest(),
  refetchInterval: ({ state }) => (state.data?.entries.some(isUnderWay) ? 2 * WORK_POLL_MS : LADDER_POLL_MS),
});

export function useBattle(id: string | undefined): UseQueryResult<BattleDetail> {
  return useQuery({
    queryKey: ['arena', 'battle', id],
    queryFn: id === undefined ? skipToken : () => arena.battle(id),
    staleTime: ({ state }) => (state.data?.result ? Infinity : 0),
  });
}

export function useBattleEvents(id: string): UseQueryResult<RevealedEvent<ArenaEvent>[]> {
  return useQuery({
    queryKey: ['arena', 'events', id],
    queryFn: async () => (await api.eventsAfter(id, 0)).events.filter(isOfBattle),
    staleTime: Infinity,
    gcTime: 0,
    structuralSharing: false,
  });
}

const BATTLE_EVENTS: readonly string[] = [
  'FieldLaid',
  'ArmyMustered',
  'RoundFought',
  'BattleEnded',
] satisfies ArenaEvent['type'][];

function isOfBattle(event: RevealedEvent): event is RevealedEvent<ArenaEvent> {
  return BATTLE_EVENTS.includes(event.type);
}

export function useSeries(id: string | undefined): UseQueryResult<SeriesDetail> {
  return useQuery({
    queryKey: ['arena', 'series', id],
    queryFn: id === undefined ? skipToken : () => arena.series(id),
    refetchInterval: ({ state }) => (state.data && isUnderWay(state.data) ? WORK_POLL_MS : false),
  });
}
