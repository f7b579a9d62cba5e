import type { Campaign } from '@annales/rome';
import { useMemo } from 'react';
import { withoutUndone } from '../../play/undone';
import { entriesOf, type Entry, type LoggedEvent } from './entries';
import { YEARS_BACK } from './reading';

/** The last few years' entries as far as a version, so that a long sitting costs no more than a short one. */
export function useRecentEntries(
  events: readonly LoggedEvent[],
  { content, turn }: Campaign,
  version: number,
): Entry[] {
  const end = events.findLastIndex((event) => event.version <= version) + 1;
  return useMemo(() => {
    const past = events.slice(0, end);
    const start = past.findLastIndex(
      ({ type, data }) => type === 'TurnStarted' && data.turn < turn - YEARS_BACK,
    );
    return entriesOf(withoutUndone(past.slice(Math.max(0, start))), content);
  }, [events, end, turn, content]);
}
