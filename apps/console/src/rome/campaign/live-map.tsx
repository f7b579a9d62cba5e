import { provincesOf } from '@annales/rome';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { useHeld } from '../../play/use-held';
import type { Entry } from '../chronicle/entries';
import { CampaignMap } from '../map/campaign-map';
import { TargetTip } from '../marching/target-tip';
import type { Marching } from '../marching/use-marching';
import { useTable } from './table';

type Motion = ComponentProps<typeof CampaignMap>['motion'];

function motionOf({ event: { version, type, data }, faction }: Entry): Motion {
  if (!faction) return undefined;
  if (type === 'UnitsMarched') return { key: version, faction, path: data.path, kind: 'march' };
  if (type !== 'ProvinceConquered') return undefined;
  return { key: version, faction, path: [data.from, data.province], kind: 'invade' };
}

interface LiveMapProps {
  readonly marching: Marching;
  readonly covered: number;
  /** The player has set about the turn, so the map stays where they put it. */
  readonly underWay: boolean;
  readonly onChoose: (province: string | undefined) => void;
}

export function LiveMap({ marching, covered, underWay, onChoose }: LiveMapProps): ReactElement {
  const { game, campaign, faction, entries, place } = useTable();
  const [openedAt] = useState(game.version);
  const { reach, pointedAt } = marching;
  const route = pointedAt === undefined ? undefined : reach.get(pointedAt);
  const lastMove = entries.findLast((entry) => entry.event.version > openedAt && motionOf(entry));
  const realm = provincesOf(campaign, faction).toSorted((a, b) => b.wealth - a.wealth);
  // Differs for each faction, and for each height of the sheet that the realm must be seen above.
  const framing = useHeld(covered * campaign.seats.length + campaign.seats.indexOf(faction), underWay);

  return (
    <CampaignMap
      campaign={campaign}
      selected={place.province}
      targets={new Map([...reach].map(([province, { kind }]) => [province, kind]))}
      route={route}
      motion={lastMove && motionOf(lastMove)}
      focus={{ key: framing, provinces: realm.map(({ id }) => id) }}
      insetBottom={covered}
      tip={
        pointedAt && route && !marching.invading
          ? {
              province: pointedAt,
              content: <TargetTip target={pointedAt} route={route} units={marching.units} />,
            }
          : undefined
      }
      onSelect={onChoose}
      onHover={marching.pointAt}
    />
  );
}
