import type { UnitType } from '../../content/unit-type';
import { STEP_COST } from '../../movement/movement-points';

/** What each year of waiting takes from a unit's worth. */
export const DELAY = 0.1;
/** By the provinces that a type can march in a turn. */
const PACE = [0, 0.6, 1, 1.05];
const SLOWEST = 0.4;
/** Where every province in sight is empty, time counts for this many times as much. */
const HASTE = 6;

/** What a type's worth is multiplied by for how soon it can be trained and brought to bear. */
export function readinessOf(type: UnitType, emptyShare: number): number {
  const haste = 1 + (HASTE - 1) * emptyShare;
  const pace = PACE[Math.floor(type.movement / STEP_COST)] ?? 1;
  const marching = Math.max(SLOWEST, 1 + haste * (pace - 1));
  return marching / (1 + haste * DELAY * (type.turns - 1));
}
