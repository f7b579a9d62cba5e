import type { Moment } from '@annales/client';
import type { Side } from '@annales/engine';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useHeld } from '../play/use-held';
import { chronicle } from '../session/chronicle';

const KEPT_MS = 15_000;

export interface ShownMoment {
  /** The last one to arrive, which may not yet be the one that is wanted. */
  readonly moment?: Moment;
  readonly error: Error | null;
  readonly retry: () => void;
}

/** One request at a time, always for the latest wish: the moments that a scrub passes meanwhile are never asked for. */
export function useMoment(gameId: string, version: number, as: Side | undefined): ShownMoment {
  const [asked, ask] = useState({ version, as });
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['moment', gameId, asked],
    queryFn: () => chronicle.moment(gameId, asked.version, asked.as),
    staleTime: KEPT_MS,
    gcTime: KEPT_MS,
  });
  if (!isFetching && (asked.version !== version || asked.as !== as)) ask({ version, as });
  return { moment: useHeld(data, data === undefined), error, retry: () => void refetch() };
}
