import type { Unit } from '../board/board';
import type { Position } from '../board/situation';
import type { Order } from '../orders/order';

export type Verdict =
  | 'succeeded'
  /** A move or retreat met `rival`. */
  | 'bounced'
  /** A move would have dislodged `rival`, which is its own power's. */
  | 'own-unit'
  /** No chain of fleets was ordered to carry the move. */
  | 'no-convoy'
  /** Every chain that carried the move had a fleet dislodged, such as `rival`. */
  | 'disrupted'
  /** The convoy would have decided its own fate, so the army stays. */
  | 'paradox'
  /** The move was into another power's sanctuary. */
  | 'barred'
  /** A support was attacked by `rival`. */
  | 'cut'
  /** The supported or convoyed unit was ordered to do something else. */
  | 'unmatched'
  /** A hold or convoy was dislodged. */
  | 'overrun'
  /** The unit was disbanded without an order: it gave no retreat, or its power did not choose enough. */
  | 'unordered';

/** A meeting with another unit. */
export interface Clash {
  readonly with: Unit;
  readonly strength: number;
  readonly against: number;
}

/** What became of one order. A unit that had none, or an illegal one, holds. */
export interface Result {
  readonly unit: Unit;
  readonly order: Order;
  readonly verdict: Verdict;
  readonly rival?: Unit;
  /** For a move: the contest that it lost, or else the hardest that it won. */
  readonly clash?: Clash;
  /** The seas of a convoy that held. */
  readonly route?: readonly string[];
  readonly dislodged?: Clash & {
    /** It had nowhere to retreat to. */
    readonly destroyed: boolean;
  };
}

export interface Adjudication {
  readonly results: readonly Result[];
  /** The next phase that is not empty. */
  readonly next: Position;
}
