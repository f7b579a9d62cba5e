import type { Viewer } from '@annales/engine';
import { type BattleEvent, type Campaign, rome } from '@annales/rome';
import { type BattleRecord, recordOf } from './record';

/** In a hot seat the browser is sent what any of its seats may see, and must show each only its own. */
export interface Reader {
  readonly campaign: Campaign;
  readonly viewer: Viewer;
}

export function recordSeenBy(record: BattleRecord, { campaign, viewer }: Reader): BattleRecord {
  const events = record.events as readonly BattleEvent[];
  const seen = events.flatMap(
    (event) => (rome.reveal(campaign, event, viewer) as BattleEvent | undefined) ?? [],
  );
  const isWhole = events.every((event, index) => event === seen[index]);
  return isWhole ? record : recordOf(seen, record.province, record.content);
}
