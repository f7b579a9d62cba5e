import { SOLDIER_LIMITS, type SoldierCheck } from '@annales/arena';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { arena } from '../queries';
import { TOO_LARGE } from './read-source';

/** A pause in typing that is long enough to be worth a check. */
const PAUSE_MS = 700;

export interface Check {
  /** Of this very source. Undefined while that is awaited. */
  readonly verdict?: SoldierCheck;
  readonly error: Error | null;
  readonly retry: () => void;
}

export function useCheck(source: string): Check {
  const [settled, setSettled] = useState(source);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(source), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [source]);

  const { data, error, refetch } = useQuery({
    queryKey: ['arena', 'check', source],
    queryFn: ({ signal }) => check(source, signal),
    enabled: settled === source,
    staleTime: Infinity,
    gcTime: 0,
  });
  return { verdict: data, error, retry: () => void refetch() };
}

async function check(source: string, signal: AbortSignal): Promise<SoldierCheck> {
  if (new Blob([source]).size <= SOLDIER_LIMITS.sourceBytes) return arena.check(source, signal);
  return { ok: false, faults: [{ rule: 'too-large', message: TOO_LARGE, line: null }] };
}
