import type { Orders, RecentPhase, Situation } from '@annales/diplomacy';
import type { Hand } from '../power-ups/hand';

/** A board, and the means to give orders on it: in a game, or in the sandbox. */
export interface Desk {
  readonly situation: Situation;
  /** The powers that can be ordered now. */
  readonly powers: readonly string[];
  /** The power that is addressed as "you". */
  readonly reader?: string;
  readonly orders: Orders;
  /** The phases that led here. */
  readonly recent: readonly RecentPhase[];
  /** The reader's power-ups, in a game that has them. */
  readonly hand?: Hand;
  /** Why the last orders did not go through. */
  readonly refusal?: string;
  /** Each replaces any earlier order in its province. `then` runs once they stand. */
  readonly give: (orders: Orders, then?: () => void) => void;
  readonly withdraw: (power: string, province: string) => void;
}
