import type { Passage } from '../passages';

/** Ten versions apart, from 10, in turn 1 unless told otherwise. */
export function passages(...lines: Partial<Passage>[]): Passage[] {
  return lines.map((line, index) => ({
    event: { version: 10 * (index + 1), type: 'Deed', data: {} },
    sentence: 'Something happened.',
    turn: 1,
    undone: false,
    index,
    ...line,
  }));
}

export function inTurns(...turns: number[]) {
  return passages(...turns.map((turn) => ({ turn })));
}
