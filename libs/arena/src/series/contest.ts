import { enemyOf, type Team } from '../battle/army';
import type { Settings } from '../field/settings';
import type { BattleResult } from './report';

export const CONTEST: {
  readonly settings: Settings;
  readonly battles: number;
  /** An entry may take this many times Smart's steps for a turn. */
  readonly mostStepRatio: number;
} = { settings: { rows: 30, cols: 60, soldiers: 200, obstacles: 120 }, battles: 20, mostStepRatio: 2 };

/** An entry's battles against one rival, counted from the entry's side. */
export interface Bout {
  /** The entry was `entryTeam(index)` in each. A battle that was conceded has no result. */
  readonly results: readonly BattleResult[];
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly stepsPerTurn: number;
  readonly rivalStepsPerTurn: number;
}

export function entryTeam(index: number): Team {
  return index % 2 === 0 ? 'red' : 'blue';
}

export function rivalTeam(index: number): Team {
  return enemyOf(entryTeam(index));
}

/** @param conceded counts the battles that each side gave up without a fight. */
export function boutOf(results: readonly BattleResult[], conceded = { entry: 0, rival: 0 }): Bout {
  const wins = results.filter(({ winner }, index) => winner === entryTeam(index)).length;
  const draws = results.filter(({ winner }) => winner === null).length;
  return {
    results,
    wins: wins + conceded.rival,
    losses: results.length - wins - draws + conceded.entry,
    draws,
    stepsPerTurn: stepsPerTurn(results, entryTeam),
    rivalStepsPerTurn: stepsPerTurn(results, rivalTeam),
  };
}

/** Judges a bout against Smart. */
export function winsContest(bout: Omit<Bout, 'results'>): boolean {
  const isFastEnough = bout.stepsPerTurn <= CONTEST.mostStepRatio * bout.rivalStepsPerTurn;
  return isFastEnough && bout.wins > bout.losses + bout.draws;
}

function stepsPerTurn(results: readonly BattleResult[], teamIn: (index: number) => Team): number {
  const steps = results.reduce((sum, result, index) => sum + (result.steps[teamIn(index)] ?? 0), 0);
  const turns = results.reduce((sum, result, index) => sum + result.turns[teamIn(index)], 0);
  return turns === 0 ? 0 : steps / turns;
}
