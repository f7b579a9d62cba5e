import type { UnitClass } from '../content/unit-type';

export const MOVEMENT_POINTS: Readonly<Record<UnitClass, number>> = {
  infantry: 10,
  cavalry: 15,
  chariot: 15,
  elephant: 15,
  artillery: 4,
};

/** Paid for each province that a unit leaves. */
export const STEP_COST = 4;

export function costOf(path: readonly string[]): number {
  return (path.length - 1) * STEP_COST;
}

export function stepsFor(movement: number): number {
  return Math.floor(movement / STEP_COST);
}
