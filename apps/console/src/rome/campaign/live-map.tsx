import { provincesOf, type RomeCommand } from '@annales/rome';
import type { ReactElement } from 'react';
import { useHeld } from '../../play/use-held';
import { sketchOf } from '../adviser/sketch';
import { CampaignMap, type MapTip } from '../map/campaign-map';
import { marchesUnderWay } from '../marching/long-marches';
import { OutOfReachTip, TargetTip } from '../marching/target-tip';
import type { Marching } from '../marching/use-marching';
import { useTable } from './table';

interface LiveMapProps {
  readonly marching: Marching;
  readonly advice?: RomeCommand;
  readonly covered: number;
  /** The player has set about the turn, so the map stays where they put it. */
  readonly underWay: boolean;
  readonly onChoose: (province: string | undefined) => void;
}

export function LiveMap({ marching, advice, covered, underWay, onChoose }: LiveMapProps): ReactElement {
  const { campaign, faction, inCommand, telling, place } = useTable();
  const { motion, told } = telling.scene;
  const { units, reach, farReach, pointedAt, refused } = marching;
  const far = pointedAt === undefined ? undefined : farReach.get(pointedAt);
  const route = far ? { ...far, kind: 'march' as const } : reach.get(pointedAt ?? '');
  const sketch = advice && sketchOf(campaign, faction, advice);
  const realm = provincesOf(campaign, faction).toSorted((a, b) => b.wealth - a.wealth);
  // The realm is framed afresh for each turn, and for each height of the sheet that it must be seen above.
  const framing = useHeld(`${faction} ${campaign.turn} ${covered}`, underWay || !inCommand);
  const targets = new Map([
    ...[...farReach.keys()].map((province) => [province, 'long-march'] as const),
    ...[...reach].map(([province, { kind }]) => [province, kind] as const),
  ]);

  function tip(): MapTip | undefined {
    if (refused) return { province: refused, content: <OutOfReachTip target={refused} units={units} /> };
    if (!pointedAt || !route || marching.invading) return undefined;
    const content = <TargetTip target={pointedAt} route={route} turns={far?.turns} units={units} />;
    return { province: pointedAt, clearOf: route.path.at(-2), content };
  }

  return (
    <CampaignMap
      campaign={campaign}
      selected={place.province ?? sketch?.path[0]}
      targets={targets}
      route={route ?? sketch ?? told?.motion}
      marches={inCommand ? marchesUnderWay(campaign, faction) : undefined}
      motion={motion}
      focus={{ key: framing, provinces: realm.map(({ id }) => id) }}
      follow={place.province ? undefined : (sketch ?? told?.motion)?.path}
      insetBottom={covered}
      tip={tip()}
      onSelect={onChoose}
      onHover={marching.pointAt}
    />
  );
}
