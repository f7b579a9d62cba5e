import type { Dice } from '@annales/engine';
import { clamp, rollPercent } from '../percent';
import type { Fighter } from './fighter';
import type { Notes } from './notes';
import type { EngagementKind } from './records';

export const CLOSING = { base: 50, perSpeed: 10, least: 5, most: 95 } as const;

export function kindOfEngagement(one: Fighter, other: Fighter, dice: Dice, notes?: Notes): EngagementKind {
  if (one.unit.ranged === other.unit.ranged) return one.unit.ranged ? 'ranged' : 'melee';
  const meleeSpeed = (one.unit.ranged ? other : one).profile.speed;
  const missileSpeed = (one.unit.ranged ? one : other).profile.speed;
  const unlimited = CLOSING.base + CLOSING.perSpeed * (meleeSpeed.value - missileSpeed.value);
  const chance = clamp(unlimited, CLOSING.least, CLOSING.most);
  const roll = rollPercent(dice);
  notes?.closing({ meleeSpeed, missileSpeed, unlimited, chance, roll });
  return roll < chance ? 'melee' : 'ranged';
}
