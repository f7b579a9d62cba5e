import type { TurnFigures } from '@annales/client';
import type { Side } from '@annales/engine';

export interface Rank {
  readonly side: Side;
  readonly amount: number;
}

export function amountOf({ sides }: TurnFigures, side: Side, figure: string): number | undefined {
  return sides.find((candidate) => candidate.side === side)?.figures[figure];
}

/** The sides as the turn that holds a version opened, the greatest first. */
export function rankingAt(history: readonly TurnFigures[], version: number, figure: string): Rank[] {
  const opening = history.findLast((turn) => turn.version <= version) ?? history[0];
  const ranks = opening?.sides.map(({ side, figures }) => ({ side, amount: figures[figure] ?? 0 })) ?? [];
  return ranks.sort((a, b) => b.amount - a.amount);
}
