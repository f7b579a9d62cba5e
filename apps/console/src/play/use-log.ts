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

/** Computer players push hundreds of times a round, and the screen need not hear of each apart. */
const GATHER_MS = 40;

/** A game's recent events, and the new ones as they happen. */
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
    structuralSharing: false,
  });

  useEffect(() => {
    const key = ['log', gameId];
    const read = queryClient.getQueryData<Stretch<Event>>(key);
    if (!read) return undefined;
    let gathered = read;
    let timer: number | undefined;
    function publish(): void {
      timer = undefined;
      queryClient.setQueryData(key, gathered);
    }
    const stop = channel.watch<Event>(gameId, read.through, {
      onEvents({ events, through }) {
        const wanted = events.filter(({ type }) => !except.includes(type));
        gathered = { events: gathered.events.concat(wanted), through };
        timer ??= window.setTimeout(publish, GATHER_MS);
      },
      onChange: () => void refreshGame(gameId),
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [queryClient, gameId, except, log.isSuccess]);

  return log;
}
