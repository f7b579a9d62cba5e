import type { UnitStatistics } from '../../../content/unit-type';
import { type Influence, multiply } from '../influence';

export function isBerserk(unit: UnitStatistics): boolean {
  return unit.abilities.includes('berserker-rage');
}

const RAGE = [
  multiply('berserker-rage', 'meleeAttack', 2),
  multiply('berserker-rage', 'armour', 0),
  multiply('berserker-rage', 'armourAgainstMissiles', 0),
  multiply('berserker-rage', 'shield', 0),
];

/** Their boundless morale is no number, so the break test sees to it. */
export const berserkerRage: Influence = ({ unit }) => (isBerserk(unit) ? RAGE : []);
