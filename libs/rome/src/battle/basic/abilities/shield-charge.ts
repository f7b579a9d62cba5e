import type { UnitStatistics } from '../../../content/unit-type';
import { add, type Influence } from '../influence';
import { isBerserk } from './berserker-rage';

const EVERY = 4;

/** Berserkers have no shield to add. */
export function hasShieldCharge(unit: UnitStatistics): boolean {
  return unit.class === 'infantry' && !unit.ranged && !isBerserk(unit);
}

/** Counts the unit's engagements in this battle, of any kind, the present one included. */
export function isShieldChargeDue(engagements: number): boolean {
  return engagements % EVERY === 0;
}

export const shieldCharge: Influence = ({ unit, shieldChargeDue }) =>
  shieldChargeDue && hasShieldCharge(unit) ? [add('shield-charge', 'meleeAttack', unit.shield)] : [];
