import { type Action, FOULS, type Violation } from '../api/actions';
import type { Team } from './army';

export const FORFEITS = ['endless-loop', 'endless-recursion', 'out-of-memory', 'too-slow'] as const;

/** A violation costs one soldier its turn. A forfeit costs its army the battle. */
export type Forfeit = (typeof FORFEITS)[number];

export function isForfeit(rule: string): rule is Forfeit {
  return FORFEITS.some((forfeit) => forfeit === rule);
}

export const RULE_TEXTS: Readonly<Record<Violation | Forfeit, string>> = {
  'two-actions': 'A turn is one move or one attack, never more.',
  'diagonal-move': 'A soldier cannot move diagonally.',
  'long-move': 'A move goes exactly one square up, down, left or right.',
  'blocked-move': 'A soldier can move only onto an empty square.',
  'bad-attack': 'An attack needs an enemy directly above, below, left or right.',
  idle: 'A soldier that can move or attack must do so.',
  'changed-health': 'A soldier may not change its own health.',
  'changed-team': 'A soldier may not change its team.',
  exception: 'The soldier’s code threw an error.',
  'endless-loop': 'One turn went on for too long, as an endless loop does.',
  'endless-recursion': 'Calls were nested too deeply, as in endless recursion.',
  'out-of-memory': 'The army used up its memory.',
  'too-slow': 'The army used up its thinking time for the battle.',
};

export interface ViolationCount {
  readonly team: Team;
  readonly rule: Violation | Forfeit;
  readonly count: number;
}

const VIOLATIONS = new Map<Action, Violation>(
  Object.entries(FOULS).map(([rule, action]) => [action, rule as Violation]),
);

export function violationOf(action: Action): Violation | undefined {
  return VIOLATIONS.get(action);
}

/** Adds together the counts of each team and rule. */
export function mergeCounts(counts: readonly ViolationCount[]): ViolationCount[] {
  const merged = new Map<string, ViolationCount>();
  for (const { team, rule, count } of counts) {
    const key = `${team} ${rule}`;
    merged.set(key, { team, rule, count: count + (merged.get(key)?.count ?? 0) });
  }
  return [...merged.values()];
}
