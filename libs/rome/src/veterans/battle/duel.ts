import type { Dice } from '@annales/engine';
import { MORALE_STEP, pointsOf } from '../squads/soldier';
import { outcomeOf, rangesOf } from './ranges';
import { type BoutKind, type Duel, ROLL_STEPS, type Toll } from './records';
import type { Man } from './troops';

/** In per cent of endurance, for each duel. */
const FATIGUE = { least: 5, most: 10 };
/** One lost point of health in this many shakes a soldier's morale. */
const SHAKEN_ONE_IN = 3;

const UNTOUCHED: Toll = [0, 0, 0];

/** Nothing happens between two men who are both spent. In a volley the target can neither hit back nor tire. */
export function duel(kind: BoutKind, striker: Man, target: Man, dice: Dice): Duel | undefined {
  const attack = pointsOf(striker.statistics.attack, striker);
  const defence = pointsOf(target.statistics.defence, target);
  if (attack === 0 && defence === 0) return undefined;

  const roll = dice.below(ROLL_STEPS);
  const outcome = outcomeOf(roll, rangesOf(attack, defence));
  const isClash = kind === 'clash';
  const blowToStriker = isClash && outcome !== 'striker' ? target.statistics.power : 0;
  const blowToTarget = outcome !== 'target' ? striker.statistics.power : 0;
  const strikerToll = suffer(striker, blowToStriker, true, dice);
  const targetToll = suffer(target, blowToTarget, isClash, dice);
  return [striker.place, target.place, roll, outcome, strikerToll, targetToll];
}

function suffer(man: Man, power: number, tires: boolean, dice: Dice): Toll {
  if (power === 0 && !tires) return UNTOUCHED;
  const health = Math.min(man.health, rollDamage(power, dice));
  man.health -= health;
  const morale = man.health > 0 ? Math.min(man.morale, rollMorale(health, dice)) : 0;
  man.morale -= morale;
  const endurance = tires ? Math.min(man.endurance, rollFatigue(dice)) : 0;
  man.endurance -= endurance;
  return [health, morale, endurance];
}

function rollDamage(power: number, dice: Dice): number {
  const whole = Math.floor(power);
  return power > whole && dice.fraction() < power - whole ? whole + 1 : whole;
}

function rollMorale(healthLost: number, dice: Dice): number {
  let lost = 0;
  for (let point = 0; point < healthLost; point++) if (dice.below(SHAKEN_ONE_IN) === 0) lost += MORALE_STEP;
  return lost;
}

function rollFatigue(dice: Dice): number {
  return FATIGUE.least + dice.below(FATIGUE.most - FATIGUE.least + 1);
}
