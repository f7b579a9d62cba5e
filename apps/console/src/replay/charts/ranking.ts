import type { Moment, TurnFigures } from '@annales/client';
import type { Side } from '@annales/engine';

export interface Rank {
  readonly side: Side;
  readonly amount: number;
}

export function amountOf({ sides }: TurnFigures, side: Side, figure: string): number | undefined {
  return sides.find((candidate) => candidate.side === side)?.figures[figure];
}

/** The sides by the most that each ever had, so that a great power which fell is not forgotten. */
export function greatestOf(history: readonly TurnFigures[], figure: string): Side[] {
  const peaks = new Map<Side, number>();
  for (const { side, figures } of history.flatMap(({ sides }) => sides)) {
    peaks.set(side, Math.max(peaks.get(side) ?? 0, figures[figure] ?? 0));
  }
  return [...peaks].sort(([, a], [, b]) => b - a).map(([side]) => side);
}

/** Figures are taken as each turn opens, and once more at the latest moment, which repeats its turn's number. */
export function isOpening(history: readonly TurnFigures[], place: number): boolean {
  return history[place]?.turn !== history[place - 1]?.turn;
}

/** The figures for a moment. An opening goes by its turn, as its version may be past the last event that is told. */
export function placeOf(
  history: readonly TurnFigures[],
  { turn, version }: Pick<Moment, 'turn' | 'version'>,
): number {
  const place = history.findLastIndex((taken, at) =>
    isOpening(history, at) ? taken.turn <= turn : taken.version <= version,
  );
  return Math.max(0, place);
}

/** The greatest first. */
export function rankingOf(taken: TurnFigures | undefined, figure: string): Rank[] {
  const ranks = taken?.sides.map(({ side, figures }) => ({ side, amount: figures[figure] ?? 0 })) ?? [];
  return ranks.sort((a, b) => b.amount - a.amount);
}
