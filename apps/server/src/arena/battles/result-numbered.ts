import type { BattleResult } from '@annales/arena';
import { HttpStatus } from '@nestjs/common';
import { ProblemError } from '../../problems/problem';

/** Battles are numbered from 1. */
export function resultNumbered(results: readonly BattleResult[], number: number): BattleResult {
  const result = results[number - 1];
  if (result) return result;
  const detail = `There is no result for battle ${number}: it has ${results.length} so far.`;
  throw new ProblemError(HttpStatus.NOT_FOUND, 'battle-not-found', detail);
}
