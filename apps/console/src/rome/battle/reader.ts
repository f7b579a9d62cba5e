import type { Viewer } from '@annales/engine';
import { type BattleEvent, type Campaign, rome } from '@annales/rome';

/** In a hot seat the browser is sent what any of its seats may see, and must show each only its own. */
export interface Reader {
  readonly campaign: Campaign;
  readonly viewer: Viewer;
}

/** The very same list, if nothing in it is secret from the reader. */
export function eventsSeenBy(
  events: readonly BattleEvent[],
  { campaign, viewer }: Reader,
): readonly BattleEvent[] {
  const seen = events.flatMap(
    (event) => (rome.reveal(campaign, event, viewer) as BattleEvent | undefined) ?? [],
  );
  return events.every((event, index) => event === seen[index]) ? events : seen;
}
