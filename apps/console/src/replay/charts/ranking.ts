import type { TurnFigures } from '@annales/client';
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

/** The sides as the turn that holds a version opened, the greatest first. */
export function rankingAt(history: readonly TurnFigures[], version: number, figure: string): Rank[] {
  const opening = history.findLast((turn) => turn.version <= version) ?? history[0];
  const ranks = opening?.sides.map(({ side, figures }) => ({ side, amount: figures[figure] ?? 0 })) ?? [];
  return ranks.sort((a, b) => b.amount - a.amount);
}
