import { queryOptions } from '@tanstack/react-query';
import { api } from '../session/api';

/** The latest first. */
export const gamesQuery = queryOptions({
  queryKey: ['my-games'],
  queryFn: async () => (await api.games()).toSorted((a, b) => b.playedAt.localeCompare(a.playedAt)),
  gcTime: 0,
});

/** The latest first. */
export const savesQuery = queryOptions({
  queryKey: ['saves'],
  queryFn: async () => (await api.saves()).toSorted((a, b) => b.savedAt.localeCompare(a.savedAt)),
  gcTime: 0,
});
