import type { Viewer } from '@annales/engine';
import { type Campaign, rome } from '@annales/rome';
import { useMemo } from 'react';
import { withoutUndone } from '../../play/undone';
import { entriesOf, type Entry, type LoggedEvent } from './entries';
import { YEARS_BACK } from './reading';

/** The last few years' entries as far as a version, so that a long sitting costs no more than a short one. */
export function useRecentEntries(
  events: readonly LoggedEvent[],
  campaign: Campaign,
  version: number,
  viewer: Viewer,
): Entry[] {
  const end = events.findLastIndex((event) => event.version <= version) + 1;
  return useMemo(() => {
    const past = events.slice(0, end);
    const start = past.findLastIndex(
      ({ type, data }) => type === 'TurnStarted' && data.turn < campaign.turn - YEARS_BACK,
    );
    const standing = withoutUndone(past.slice(Math.max(0, start)));
    const known = standing.filter((event) => rome.reveal(campaign, event, viewer) !== undefined);
    return entriesOf(known, campaign.content);
  }, [events, end, campaign, viewer]);
}
