import type { BattleResult, Odds } from '@annales/rome';

export const RESULTS: readonly BattleResult[] = ['attacker', 'draw', 'defender'];

export function timesOf(odds: Odds, result: BattleResult): number {
  return { attacker: odds.attackerWins, draw: odds.draws, defender: odds.defenderWins }[result];
}

/** A sample cannot show that anything is impossible or certain, so this is never 0% or 100%. */
export function chanceOf(odds: Odds, result: BattleResult): string {
  const percent = (100 * timesOf(odds, result)) / odds.runs;
  if (percent < 1) return '<1%';
  return percent > 99 ? '>99%' : `${Math.round(percent)}%`;
}
