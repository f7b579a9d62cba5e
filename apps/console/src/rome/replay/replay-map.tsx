import type { Campaign } from '@annales/rome';
import { type ReactElement, useState } from 'react';
import type { ReplayMapProps } from '../../replay/kit';
import { CampaignMap } from '../map/campaign-map';
import { type Scene, sceneOf } from './scene';

export function ReplayMap({ view, deed, selected, covered, onSelect }: ReplayMapProps): ReactElement {
  const campaign = view as Campaign;
  const scene = deed && sceneOf(deed);
  const [focus, setFocus] = useState<Scene>(() => {
    const played = Object.values(campaign.provinces).filter(({ owner }) => campaign.seats.includes(owner));
    return { key: 0, provinces: played.map(({ id }) => id) };
  });
  // The map follows the story, unless the reader is watching one province.
  if (scene && scene.key !== focus.key) setFocus(selected ? { ...scene, provinces: [selected] } : scene);

  const route = scene?.kind && { path: scene.provinces, kind: scene.kind };
  const motion = route && scene.faction ? { ...route, key: scene.key, faction: scene.faction } : undefined;
  return (
    <CampaignMap
      campaign={campaign}
      selected={selected}
      route={route}
      motion={motion}
      focus={focus}
      insetBottom={covered}
      onSelect={onSelect}
    />
  );
}
