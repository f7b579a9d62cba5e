import type { Campaign } from '@annales/rome';
import { type ComponentProps, type ReactElement, useState } from 'react';
import type { Deed, ReplayMapProps } from '../../replay/kit';
import type { LoggedEvent } from '../chronicle/entries';
import { CampaignMap } from '../map/campaign-map';

type Motion = ComponentProps<typeof CampaignMap>['motion'];

function motionOf({ event, backward }: Deed): Motion {
  const { version, type, data } = event as LoggedEvent;
  if (type !== 'UnitsMarched' && type !== 'ProvinceConquered') return undefined;
  const path = type === 'UnitsMarched' ? data.path : [data.from, data.province];
  return {
    key: backward ? -version : version,
    faction: data.faction,
    path: backward ? path.toReversed() : path,
    kind: type === 'UnitsMarched' ? 'march' : 'invade',
  };
}

export function ReplayMap({ view, deed, selected, covered, onSelect }: ReplayMapProps): ReactElement {
  const campaign = view as Campaign;
  const motion = deed && motionOf(deed);
  const [focus, setFocus] = useState<{ key: number; provinces: readonly string[] }>(() => {
    const played = Object.values(campaign.provinces).filter(({ owner }) => campaign.seats.includes(owner));
    return { key: 0, provinces: played.map(({ id }) => id) };
  });
  if (motion && motion.key !== focus.key) setFocus({ key: motion.key, provinces: motion.path });

  return (
    <CampaignMap
      campaign={campaign}
      selected={selected}
      route={motion}
      motion={motion}
      focus={focus}
      insetBottom={covered}
      onSelect={onSelect}
    />
  );
}
