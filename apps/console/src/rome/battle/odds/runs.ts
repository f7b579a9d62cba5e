import { diceFromSeed } from '@annales/engine';
import { type Battle, oddsOf } from '@annales/rome';

/** With fewer, a result that never came up could not be called rarer than 1%. */
export const FEWEST_RUNS = 100;

/**
 * As many of the wanted runs as come to `budget` engagements, in whole hundreds. It counts work and not time,
 * so that a link gives the same figures on every machine.
 */
export function affordableRuns(battle: Battle, wanted: number, budget: number): number {
  const { meanEngagements } = oddsOf(battle, 1, diceFromSeed('pilot'));
  const hundreds = Math.floor(budget / meanEngagements / FEWEST_RUNS);
  return Math.min(wanted, FEWEST_RUNS * Math.max(1, hundreds));
}
