import { landsOf, type WarView } from '@annales/territorium';
import { type ReactElement, useMemo, useState } from 'react';
import type { ReplayMapProps } from '../../replay/kit';
import { WarMapView } from '../map';
import { sceneOf } from './scene';

export function ReplayMap({ view, deed, selected, covered, onSelect }: ReplayMapProps): ReactElement {
  const war = view as WarView;
  const lands = useMemo(() => landsOf(war), [war]);
  // Each moment brings a copy of the same map, and a new one would be drawn afresh.
  const [map] = useState(war.map);
  return (
    <WarMapView
      map={map}
      lands={lands}
      selected={selected}
      insetBottom={covered}
      onSelect={onSelect}
      {...sceneOf(war, deed)}
    />
  );
}
