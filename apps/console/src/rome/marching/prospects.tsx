import { battleFor, type Campaign, type InvasionPlan, rome } from '@annales/rome';
import type { ReactElement } from 'react';
import { InvasionOdds } from '../battle';

interface ProspectsProps {
  readonly campaign: Campaign;
  readonly plan: InvasionPlan;
  readonly compact?: boolean;
}

export function Prospects({ campaign, plan, compact }: ProspectsProps): ReactElement {
  // In hot seat the campaign holds every seat's secrets, which the odds would give away.
  const known = rome.view(campaign, [plan.detachment.province.owner]);
  const battle = battleFor(known, plan);
  if (battle) return <InvasionOdds battle={battle} compact={compact} />;
  const reason = plan.target.units.length > 0 ? 'Nobody there is fit to fight' : 'Nobody defends it';
  return <p>{reason}: it will fall without a battle.</p>;
}
