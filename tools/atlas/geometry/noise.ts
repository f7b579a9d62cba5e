import { mix } from './grid';

const PRIMES = { x: 374761393, y: 668265263, stir: 1274126177 };

/** A fixed, evenly spread number in -1..1 for each pair of whole numbers. */
function scatter(x: number, y: number): number {
  const seed = Math.imul(x, PRIMES.x) + Math.imul(y, PRIMES.y);
  const stirred = Math.imul(seed ^ (seed >>> 13), PRIMES.stir);
  const unsigned = (stirred ^ (stirred >>> 16)) >>> 0;
  return unsigned / 2 ** 31 - 1;
}

const ease = (share: number): number => share * share * (3 - 2 * share);

/** Smooth value noise in -1..1, with features about `grain` pixels across. */
export function noise(x: number, y: number, grain: number): number {
  const column = Math.floor(x / grain);
  const row = Math.floor(y / grain);
  const across = ease(x / grain - column);
  const upper = mix(scatter(column, row), scatter(column + 1, row), across);
  const lower = mix(scatter(column, row + 1), scatter(column + 1, row + 1), across);
  return mix(upper, lower, ease(y / grain - row));
}
