import { diceFromSeed } from '@annales/engine';
import { type Battle, fightBattle, oddsOf } from '@annales/rome';
import { gridOf } from '../tactical/grid';

/** With fewer, a result that never came up could not be called rarer than 1%. */
export const FEWEST_RUNS = 100;
/** A hundred battles of great armies on the grid would keep a player waiting ten seconds for the odds. */
export const FEWEST_GRID_RUNS = 10;
/** What one figure's turn costs, in the other resolvers' engagements. */
const WORK_A_TURN = 1.5;
const PILOT_SEED = 'pilot';

/**
 * As many of the wanted runs as come to `budget` engagements, in round numbers. It counts work and not time,
 * so that a link gives the same figures on every machine.
 */
export function affordableRuns(battle: Battle, wanted: number, budget: number): number {
  const isOnGrid = battle.resolver === 'tactical';
  const fewest = isOnGrid ? FEWEST_GRID_RUNS : FEWEST_RUNS;
  if (wanted <= fewest) return wanted;

  const runs = budget / (isOnGrid ? workOnGrid(battle) : engagementsIn(battle));
  const step = runs < FEWEST_RUNS ? fewest : FEWEST_RUNS;
  return Math.min(wanted, step * Math.max(1, Math.floor(runs / step)));
}

function engagementsIn(battle: Battle): number {
  return oddsOf(battle, 1, diceFromSeed(PILOT_SEED)).meanEngagements;
}

/** A round is no fixed amount of work: every figure has a turn in it. */
function workOnGrid(battle: Battle): number {
  const { figures, rounds } = gridOf(fightBattle(battle, {}, diceFromSeed(PILOT_SEED)));
  return WORK_A_TURN * figures.length * rounds.length;
}
