import type { Dice } from '@annales/engine';

/** From 0 up to but not including 100. Something with a chance of c% happens on a roll below c. */
export function rollPercent(dice: Dice): number {
  return dice.fraction() * 100;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
