import { type Destination, planInvasion, provinceName } from '@annales/rome';
import type { ReactElement } from 'react';
import { useTable } from '../campaign/table';
import { counted } from '../wording';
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
