import { diceFromSeed } from '@annales/engine';
import type { Rules } from '../content/rules';
import type { Armies } from '../war/war';
import { type Choice, FACES, modifiersOf, numberOf, rollRound } from './round';

export const ODDS_RUNS = 2000;

export interface Odds {
  /** The chance of taking the territory, from 0 to 1. */
  readonly conquest: number;
  readonly meanInvaderLosses: number;
  readonly meanDefenderLosses: number;
}

/** The exact chance that the invader's number is the higher in the next round. */
export function roundChance(rules: Rules, armies: Armies, choice: Choice): number {
  const { attack, defence } = modifiersOf(rules, armies, choice);
  const rolls = Array.from({ length: FACES }, (_, roll) => roll);
  const defences = rolls.map((roll) => numberOf(roll, defence));
  const wins = rolls
    .map((roll) => numberOf(roll, attack))
    .map((number) => defences.filter((other) => number > other).length);
  return wins.reduce((total, count) => total + count, 0) / (FACES * FACES);
}

/**
 * Of fighting on until the battle ends, or the invaders are `downTo` so many. It needs only what the invader can see,
 * and rolls dice of its own, which say nothing of the game's.
 */
export function battleOdds(rules: Rules, armies: Armies, downTo = 0): Odds {
  const dice = diceFromSeed('odds');
  const sums = { conquests: 0, invaders: 0, defenders: 0 };
  for (let run = 0; run < ODDS_RUNS; run++) {
    let left = armies;
    do {
      const { invaders, defenders } = rollRound(rules, left, 'attack', dice);
      left = { ...armies, invaders, defenders };
    } while (left.defenders > 0 && left.invaders > downTo);
    if (left.defenders === 0) sums.conquests++;
    sums.invaders += left.invaders;
    sums.defenders += left.defenders;
  }
  return {
    conquest: sums.conquests / ODDS_RUNS,
    meanInvaderLosses: armies.invaders - sums.invaders / ODDS_RUNS,
    meanDefenderLosses: armies.defenders - sums.defenders / ODDS_RUNS,
  };
}
