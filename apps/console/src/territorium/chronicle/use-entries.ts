import type { GameDetail } from '@annales/client';
import type { Colour, WarView } from '@annales/territorium';
import { useMemo } from 'react';
import { entriesOf, type Entry } from './entries';
import { useWarLog, type WarLog } from './use-war-log';

export function useEntries(
  game: GameDetail,
  side: Colour | undefined,
): WarLog & { entries?: readonly Entry[] } {
  const log = useWarLog(game, side);
  const { events } = log;
  const { map, seats } = game.view as WarView;
  const entries = useMemo(() => events && entriesOf(events, { map, seats }), [events, map, seats]);
  return { ...log, entries };
}
