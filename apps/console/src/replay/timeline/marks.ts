import type { Passage } from '../passages';

export interface Mark {
  readonly turn: number;
  /** How far along the timeline it stands, from 0 to 1. */
  readonly share: number;
}

export function shareOf(index: number, passages: readonly Passage[]): number {
  return index / Math.max(1, passages.length - 1);
}

export function marksOf(passages: readonly Passage[]): { turns: Mark[]; battles: Mark[] } {
  const markOf = ({ index, turn }: Passage): Mark => ({ turn, share: shareOf(index, passages) });
  return {
    turns: passages.filter(({ turn, index }) => turn !== passages[index - 1]?.turn).map(markOf),
    battles: passages.filter(({ mark }) => mark === 'battle').map(markOf),
  };
}

/** Leaves out each mark that would stand nearer than `gap` to the last one kept. */
export function spaced(marks: readonly Mark[], gap: number): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks) {
    if (mark.share - (kept.at(-1)?.share ?? -Infinity) >= gap) kept.push(mark);
  }
  return kept;
}
