import { provinceOf } from '../board-chart';
import type { Power } from '../powers';

export interface BoardUnit {
  readonly power: Power;
  readonly kind: 'army' | 'fleet';
  /** A province, or one of its coasts, such as `STP/SC`. */
  readonly at: string;
}

/** How far a dislodged unit stands from its spot, in widths of a token. */
export const DISLODGED_SHIFT = { x: 0.72, y: -0.72 };

export function unitIn(units: readonly BoardUnit[], place: string): BoardUnit | undefined {
  return units.find(({ at }) => provinceOf(at) === provinceOf(place));
}
