import type { UnitStatistics } from '../../../content/unit-type';
import { add, type Influence } from '../influence';
import { isBerserk } from './berserker-rage';

const EVERY = 4;

export function hasShieldCharge(unit: UnitStatistics): boolean {
  return unit.class === 'infantry' && !unit.ranged;
}

/** Counts the unit's engagements in this battle, of any kind, the present one included. */
export function isShieldChargeDue(engagements: number): boolean {
  return engagements % EVERY === 0;
}

export const shieldCharge: Influence = ({ unit, shieldChargeDue }) =>
  shieldChargeDue && hasShieldCharge(unit) && !isBerserk(unit)
    ? [add('shield-charge', 'meleeAttack', unit.shield)]
    : [];
