import type { Dice } from '@annales/engine';
import { clamp, rollPercent } from '../percent';
import type { Fighter } from './fighter';
import type { Notes } from './notes';

export const BREAKING = { base: 100, perMorale: 10, perLossRatio: 10, least: 5, most: 100 } as const;

/** Taken while the engagement's wounds are still fresh on both units. */
export function breaks(fighter: Fighter, opponent: Fighter, dice: Dice, notes?: Notes): boolean {
  const { morale } = fighter.profile;
  // Dividing by no losses at all would break any unit that slingers so much as grazed.
  const enemyLost = Math.max(1, opponent.wounds);
  const shock = (BREAKING.perLossRatio * fighter.wounds * opponent.soldiers) / (fighter.soldiers * enemyLost);
  const unlimited = BREAKING.base - morale.value * BREAKING.perMorale + shock;
  const chance = fighter.isBerserk ? BREAKING.least : clamp(unlimited, BREAKING.least, BREAKING.most);
  const roll = rollPercent(dice);
  const broke = roll < chance;
  notes?.breakTest({
    unit: fighter.unit.id,
    morale,
    ...(fighter.isBerserk && { berserk: true }),
    own: { lost: fighter.wounds, of: fighter.soldiers },
    enemy: { lost: enemyLost, of: opponent.soldiers },
    shock,
    unlimited,
    chance,
    roll,
    broke,
  });
  return broke;
}
