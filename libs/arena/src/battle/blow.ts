import type { Dice } from '@annales/engine';
import type { Attributes } from './army';

export interface Blow {
  readonly roll: number;
  readonly damage: number;
}

/** A die with skill + armour sides hits at the skill or less. Damage is half a die with strength sides, rounded up. */
export function strike({ skill, strength }: Attributes, { armour }: Attributes, dice: Dice): Blow {
  const roll = 1 + dice.below(skill + armour);
  return { roll, damage: roll <= skill ? Math.ceil((1 + dice.below(strength)) / 2) : 0 };
}
