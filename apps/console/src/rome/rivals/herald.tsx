import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { MapCard } from '../../play/map-card';
import { useShortcut } from '../../play/use-shortcut';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import { theFaction } from '../wording';

/** Says what the map is showing of the rivals' turns. */
export function Herald(): ReactElement | null {
  const { game, campaign, entries, telling, watching } = useTable();
  const { told, lingering, hurried } = telling.scene;
  const deed = entries.findLast(({ event }) => event.version === told?.version);
  const computerPlays = game.seats.some(({ side, kind }) => side === campaign.active && kind === 'computer');
  const isHeard = computerPlays || lingering === true;
  useShortcut({ key: 'escape' }, isHeard ? telling.skip : undefined);
  if (!isHeard) return null;

  return (
    <MapCard
      label="The rivals’ turns"
      grave={told?.weight === 'grave'}
      emblem={<Roundel faction={deed?.faction ?? campaign.active} size={36} />}
      actions={
        <Button size="small" disabled={hurried} aria-keyshortcuts="Escape" title="Esc" onClick={telling.skip}>
          {watching ? 'Catch up' : 'Skip'}
        </Button>
      }
    >
      {deed?.sentence ?? `It is the turn of ${theFaction(campaign.content, campaign.active)}…`}
    </MapCard>
  );
}
