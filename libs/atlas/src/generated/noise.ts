import type { Dice } from '@annales/engine';
import type { Point } from '../plate/line';

/** A smooth field from −1 to 1. */
export type Noise = (point: Point) => number;

const SALTS = 0x7fff_ffff;

function heightAt(salt: number, column: number, row: number): number {
  let bits = salt ^ Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) / 0x8000_0000;
}

function ease(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}

/** Value noise, whose rises and hollows are about `grain` across. */
export function noiseFrom(dice: Dice, grain: number): Noise {
  const salt = dice.below(SALTS);
  const shift = { x: dice.fraction(), y: dice.fraction() };
  return (point) => {
    const x = point.x / grain + shift.x;
    const y = point.y / grain + shift.y;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const upper = ease(heightAt(salt, column, row), heightAt(salt, column + 1, row), x - column);
    const lower = ease(heightAt(salt, column, row + 1), heightAt(salt, column + 1, row + 1), x - column);
    return ease(upper, lower, y - row);
  };
}
