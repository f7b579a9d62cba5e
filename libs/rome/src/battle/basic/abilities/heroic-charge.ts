import type { UnitStatistics } from '../../../content/unit-type';
import { add, type Influence, multiply } from '../influence';

const HEROIC_MORALE = 1.5;

export function hasHeroicCharge(unit: UnitStatistics): boolean {
  return unit.class === 'cavalry' && !unit.ranged;
}

export function isOutnumbered(ownUnits: number, enemyUnits: number): boolean {
  return ownUnits * 2 < enemyUnits;
}

/** Adding the charge a second time doubles it. */
export const heroicCharge: Influence = ({ unit, outnumbered }) =>
  outnumbered && hasHeroicCharge(unit)
    ? [add('heroic-charge', 'meleeAttack', unit.charge), multiply('heroic-charge', 'morale', HEROIC_MORALE)]
    : [];
