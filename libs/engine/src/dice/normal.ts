import type { Dice } from './dice';

// J. L. Leva, "A fast normal random number generator" (1992): a ratio of uniforms, with two ellipses
// that settle 99% of tries without a logarithm.
const WIDTH = 1.7156;
const CENTRE = { u: 0.449871, v: -0.386595 };
const SHAPE = { a: 0.196, b: 0.25472 };
const SURELY_INSIDE = 0.27597;
const SURELY_OUTSIDE = 0.27846;

const SERIES_TERMS = 20;

export function sampleNormal(dice: Pick<Dice, 'fraction'>): number {
  for (;;) {
    const u = 1 - dice.fraction();
    const v = WIDTH * (dice.fraction() - 0.5);
    const x = u - CENTRE.u;
    const y = Math.abs(v) - CENTRE.v;
    const distance = x * x + y * (SHAPE.a * y - SHAPE.b * x);
    if (distance < SURELY_INSIDE) return v / u;
    if (distance <= SURELY_OUTSIDE && v * v <= -4 * u * u * naturalLog(u)) return v / u;
  }
}

/** For 0 < x ≤ 1. `Math.log` may differ between engines in its last bit; the four basic operations may not. */
export function naturalLog(x: number): number {
  let scaled = x;
  let doublings = 0;
  while (scaled < 0.5) {
    scaled *= 2;
    doublings += 1;
  }
  const z = (scaled - 1) / (scaled + 1);
  let sum = 0;
  for (let term = SERIES_TERMS; term >= 0; term--) sum = sum * z * z + 1 / (2 * term + 1);
  return 2 * z * sum - doublings * Math.LN2;
}
