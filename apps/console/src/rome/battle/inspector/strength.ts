import { type Armies, armiesAfter, armiesAtStart, type BattleSide, soldiersIn } from '@annales/rome';
import type { BattleRecord } from '../record';

/** The soldiers that each army still had in the field after an engagement, or at 0 before the first. */
export interface Strength extends Readonly<Record<BattleSide, number>> {
  readonly engagement: number;
}

export function strengthsOf({ battle, working }: Pick<BattleRecord, 'battle' | 'working'>): Strength[] {
  let armies = armiesAtStart(battle);
  let engagement = 0;
  const strengths = [strengthOf(armies, engagement)];
  for (const event of working) {
    armies = armiesAfter(armies, event);
    if (event.type === 'EngagementFought' || event.type === 'StrengthsWeighed') engagement++;
    strengths[engagement] = strengthOf(armies, engagement);
  }
  return strengths;
}

function strengthOf(armies: Armies, engagement: number): Strength {
  const inTheField = (side: BattleSide): number =>
    soldiersIn(armies[side].filter(({ fate }) => fate === 'standing'));
  return { engagement, attacker: inTheField('attacker'), defender: inTheField('defender') };
}
