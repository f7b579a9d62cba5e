import { type Battle, type BattleResult, type Odds, RESOLVERS } from '@annales/rome';
import { chanceInWords } from '../../../inspector/chance';

export const RESULTS: readonly BattleResult[] = ['attacker', 'draw', 'defender'];

export function possibleResultsOf({ resolver }: Battle): readonly BattleResult[] {
  return RESOLVERS[resolver].neverDraws ? ['attacker', 'defender'] : RESULTS;
}

export function timesOf(odds: Odds, result: BattleResult): number {
  return { attacker: odds.attackerWins, draw: odds.draws, defender: odds.defenderWins }[result];
}

/** Rounds up the results with the largest remainders, as many as make the three come to 100. */
function wholePercentOf(odds: Odds, result: BattleResult): number {
  const floorOf = (each: BattleResult): number => Math.floor((100 * timesOf(odds, each)) / odds.runs);
  const remainderOf = (each: BattleResult): number => (100 * timesOf(odds, each)) % odds.runs;
  const spare = RESULTS.reduce((left, each) => left - floorOf(each), 100);
  const roundedUp = RESULTS.toSorted((a, b) => remainderOf(b) - remainderOf(a)).slice(0, spare);
  return floorOf(result) + Number(roundedUp.includes(result));
}

export function chanceOf(odds: Odds, result: BattleResult): string {
  const times = timesOf(odds, result);
  // A few runs cannot show that what never came up is rarer than one of them.
  const oneRun = Math.ceil(100 / odds.runs);
  if (times === 0) return `<${oneRun}%`;
  if (times === odds.runs) return `>${100 - oneRun}%`;
  return chanceInWords((100 * times) / odds.runs, wholePercentOf(odds, result));
}
