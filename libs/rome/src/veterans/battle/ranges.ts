import { type DuelOutcome, ROLL_STEPS } from './records';

/** The widths of a duel's three ranges, which lie in this order from 0 to the total. */
export type Ranges = Readonly<Record<DuelOutcome | 'total', number>>;

export function rangesOf(attack: number, defence: number): Ranges {
  const both = Math.min(attack, defence);
  return { striker: attack, target: defence, both, total: attack + defence + both };
}

export function placeOfRoll(roll: number, { total }: Ranges): number {
  return (roll * total) / ROLL_STEPS;
}

export function outcomeOf(roll: number, ranges: Ranges): DuelOutcome {
  const place = placeOfRoll(roll, ranges);
  if (place < ranges.striker) return 'striker';
  return place < ranges.striker + ranges.target ? 'target' : 'both';
}
