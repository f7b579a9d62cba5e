/** A turn is written as one character. Moves and attacks are listed by direction: up, right, down, left. */
export const MOVES = 'URDL';
export const ATTACKS = 'urdl';
export const WAIT = '.';

/** A turn that was lost, by the rule that it broke. */
export const FOULS = {
  'two-actions': '2',
  'diagonal-move': 'x',
  'long-move': 'j',
  'blocked-move': 'b',
  'bad-attack': 'a',
  idle: 'i',
  'changed-health': 'h',
  'changed-team': 't',
  exception: 'e',
} as const;

export type Violation = keyof typeof FOULS;

/** One character of `MOVES`, `ATTACKS`, `WAIT` or `FOULS`. */
export type Action = string;

export const ROW_STEPS: readonly number[] = [-1, 0, 1, 0];
export const COL_STEPS: readonly number[] = [0, 1, 0, -1];
