import type { BoardVerdict } from '@annales/client';
import type { AnyGame, Side } from '@annales/engine';

export interface Contender {
  readonly seed: number;
  /** Absent for one who has resigned, or never sat down. */
  readonly side: Side | undefined;
}

export interface Verdict {
  readonly winner: number;
  readonly verdict: BoardVerdict;
}

export interface Sitting {
  readonly rules: AnyGame;
  /** Absent if nothing of the game can be read. */
  readonly state: unknown;
  readonly contenders: readonly Contender[];
  /** Why it cannot be waited for any longer, if it cannot. */
  readonly cutShort: Extract<BoardVerdict, 'turn-limit' | 'adjourned'> | undefined;
}

/** Who goes on from a board, or nothing while that is still being played for. */
export function judge(sitting: Sitting): Verdict | undefined {
  const verdict = reasonToStop(sitting);
  const [best] = [...sitting.contenders].sort((a, b) => compare(meritOf(sitting, b), meritOf(sitting, a)));
  return verdict && best && { winner: best.seed, verdict };
}

function reasonToStop({ rules, state, contenders, cutShort }: Sitting): BoardVerdict | undefined {
  if (state === undefined) return cutShort;
  const outcome = rules.outcome(state);
  if (outcome) {
    const isOutright = outcome.winners.length === 1 && among(contenders, outcome.winners) === 1;
    return isOutright ? 'victory' : 'best-placed';
  }
  return among(contenders, rules.inPlay(state)) <= 1 ? 'last-standing' : cutShort;
}

function among(contenders: readonly Contender[], sides: readonly Side[]): number {
  return contenders.filter(({ side }) => side !== undefined && sides.includes(side)).length;
}

/** Each figure counts only where those before it are equal. */
function meritOf({ rules, state }: Sitting, { seed, side }: Contender): number[] {
  if (side === undefined || state === undefined) return [Number(side !== undefined), -seed];
  const hasWon = rules.outcome(state)?.winners.includes(side) ?? false;
  const isInPlay = rules.inPlay(state).includes(side);
  const figures = rules.figures(state).find((row) => row.side === side)?.figures ?? {};
  return [1, Number(hasWon), Number(isInPlay), ...Object.values(figures), -seed];
}

function compare(one: readonly number[], other: readonly number[]): number {
  return one.map((figure, index) => figure - (other[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
}
