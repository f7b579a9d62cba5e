import { counted } from '@annales/engine';
import { type Destination, planInvasion, provinceName } from '@annales/rome';
import type { ReactElement } from 'react';
import { Note } from '../../frame/section';
import { useTable } from '../campaign/table';
import { whyOutOfReach } from './obstacles';
import { Prospects } from './prospects';

interface TargetTipProps {
  readonly target: string;
  readonly route: Pick<Destination, 'kind' | 'path'>;
  /** For a march that takes more than this one. */
  readonly turns?: number;
  readonly units: readonly string[];
}

export function TargetTip({ target, route, turns, units }: TargetTipProps): ReactElement {
  const { campaign, faction } = useTable();
  const plan = planInvasion(campaign, faction, { units, target });
  return (
    <>
      <strong>
        {route.kind === 'march' ? 'March to' : 'Invade'} {provinceName(campaign.content, target)}
      </strong>
      {plan.ok ? (
        <Prospects compact campaign={campaign} plan={plan.value} />
      ) : (
        <p>
          {counted(route.path.length - 1, 'step')}
          {turns !== undefined && `, over ${counted(turns, 'turn')}`}
        </p>
      )}
    </>
  );
}

export function OutOfReachTip({ target, units }: Pick<TargetTipProps, 'target' | 'units'>): ReactElement {
  const { campaign, faction } = useTable();
  return (
    <>
      <strong>{provinceName(campaign.content, target)} is out of reach</strong>
      <p>{whyOutOfReach(campaign, faction, units, target)}</p>
      <Note>Choose it again to look at it.</Note>
    </>
  );
}
