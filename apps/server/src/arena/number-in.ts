import { malformed } from '../problems/problem';

/** Reads a segment of a route. */
export function numberIn(segment: string, what: string): number {
  if (/^\d+$/.test(segment)) return Number(segment);
  throw malformed(`A ${what} is named by a whole number, from 1.`);
}
