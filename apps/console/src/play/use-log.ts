import type { Stretch } from '@annales/client';
import type { GameEvent } from '@annales/engine';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api } from '../session/api';
import { channel } from '../session/channel';
import { refreshGame } from './game-query';

export interface Reading {
  /** The version after which a game's events are of interest. */
  readonly startOf: (gameId: string) => Promise<number>;
  /** Event types to leave out. */
  readonly except: readonly string[];
}

/** A game's recent events, and each new one as it happens. It also keeps the game's own query up to date. */
export function useLog<Event extends GameEvent>(
  gameId: string,
  { startOf, except }: Reading,
): UseQueryResult<Stretch<Event>> {
  const queryClient = useQueryClient();
  const log = useQuery<Stretch<Event>>({
    queryKey: ['log', gameId],
    queryFn: async () => api.eventsAfter<Event>(gameId, await startOf(gameId), except),
    staleTime: Infinity,
    gcTime: 0,
  });

  useEffect(() => {
    const key = ['log', gameId];
    const read = queryClient.getQueryData<Stretch<Event>>(key);
    if (!read) return undefined;
    return channel.watch<Event>(gameId, read.through, {
      onEvents({ events, through }) {
        const wanted = events.filter(({ type }) => !except.includes(type));
        queryClient.setQueryData<Stretch<Event>>(key, (earlier = read) => ({
          events: [...earlier.events, ...wanted],
          through,
        }));
        void refreshGame(gameId, through);
      },
      onChange: () => void refreshGame(gameId),
    });
  }, [queryClient, gameId, except, log.isSuccess]);

  return log;
}
