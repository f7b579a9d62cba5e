import type { SiftedRound } from './sift';

/** What stands open: a round, a bout in it, and a duel in that. It may stop short, or be empty. */
export type Trail = readonly number[];

const NONE = 'none';

export function markOf(trail: Trail): string {
  return trail.join('.') || NONE;
}

/** Until the reader says otherwise the first duel stands open, to show what the rest hold. */
export function trailOf(mark: string | undefined, [first]: readonly SiftedRound[]): Trail {
  if (mark !== undefined) return /^\d+(\.\d+){0,2}$/.test(mark) ? mark.split('.').map(Number) : [];
  const bout = first?.bouts[0];
  const duel = bout?.duels[0];
  return first && bout && duel ? [first.round.round, bout.number, duel.number] : [];
}

export function leadsThrough(trail: Trail, place: Trail): boolean {
  return place.every((number, depth) => trail[depth] === number);
}
