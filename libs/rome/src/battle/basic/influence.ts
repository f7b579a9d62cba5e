import type { Army, Combatant } from '../battle';
import type { Modifier, ModifierSource } from './records';

export type Statistic =
  | 'meleeAttack'
  | 'missileAttack'
  | 'armour'
  | 'armourAgainstMissiles'
  | 'shield'
  | 'defenceSkill'
  | 'morale'
  | 'speed';

/** A unit at the start of an engagement. */
export interface Situation {
  readonly unit: Combatant;
  /** As it came to the battle. */
  readonly army: Army;
  readonly opponent: Pick<Combatant, 'abilities'>;
  /** Its army has fewer than half as many units in the battle as the enemy. */
  readonly outnumbered: boolean;
  /** Units in the battle, up to the most that count. */
  readonly ownDruids: number;
  readonly enemyDruids: number;
  readonly shieldChargeDue: boolean;
}

export interface Effect extends Modifier {
  readonly statistic: Statistic;
}

/** An ability, or anything else that changes a unit's statistics. */
export type Influence = (situation: Situation) => readonly Effect[];

export function add(source: ModifierSource, statistic: Statistic, amount: number): Effect {
  return { source, statistic, operation: 'add', amount };
}

export function multiply(source: ModifierSource, statistic: Statistic, amount: number): Effect {
  return { source, statistic, operation: 'multiply', amount };
}
