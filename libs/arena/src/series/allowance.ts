import type { Team } from '../battle/army';
import type { PlayedBattle } from './report';

/**
 * What an entry may spend on a bout, for each battle in it. Smart takes about a third of these steps against its
 * equal. The time is for long built-in calls, which the count of steps misses.
 */
export const BOUT_ALLOWANCE = { steps: 100_000_000, thinkingMs: 30_000 } as const;

export type Spending = Pick<PlayedBattle, 'result' | 'thinkingMs'>;

/** Whether the side that was `teamIn(index)` in each battle so far must concede the rest of a bout of `battles`. */
export function hasOverspent(
  fought: readonly Spending[],
  teamIn: (index: number) => Team,
  battles: number,
): boolean {
  let steps = 0;
  let thinkingMs = 0;
  for (const [index, battle] of fought.entries()) {
    const team = teamIn(index);
    if (battle.result.reason === 'too-slow' && battle.result.winner !== team) return true;
    steps += battle.result.steps[team] ?? 0;
    thinkingMs += battle.thinkingMs[team];
  }
  return steps > battles * BOUT_ALLOWANCE.steps || thinkingMs > battles * BOUT_ALLOWANCE.thinkingMs;
}
