import type { Dice } from '@annales/engine';
import { rollPercent } from '../../percent';
import type { Fighter } from '../fighter';
import type { Notes } from '../notes';

const AMOK_CHANCE = 10;

/** The ally on whom elephants turn the blow that they are about to strike, if they do. */
export function amokVictim(striker: Fighter, dice: Dice, notes?: Notes): Fighter | undefined {
  if (!striker.mayRunAmok || striker.line.size < 2) return undefined;
  const roll = rollPercent(dice);
  const ranAmok = roll < AMOK_CHANCE;
  notes?.amok({ chance: AMOK_CHANCE, roll, ranAmok });
  return ranAmok ? striker.line.drawAllyOf(striker, dice) : undefined;
}
