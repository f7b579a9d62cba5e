import { battleFor, type Campaign, type InvasionPlan } from '@annales/rome';
import type { ReactElement } from 'react';
import { InvasionOdds } from '../battle';

interface ProspectsProps {
  readonly campaign: Campaign;
  readonly plan: InvasionPlan;
  readonly compact?: boolean;
}

export function Prospects({ campaign, plan, compact }: ProspectsProps): ReactElement {
  const battle = battleFor(campaign, plan);
  if (!battle) return <p>Nobody defends it: it will fall without a battle.</p>;
  return <InvasionOdds battle={battle} compact={compact} />;
}
