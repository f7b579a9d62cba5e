import type { Point } from '../plate/line';

export interface Site {
  readonly id: string;
  readonly name: string;
  readonly terrain: 'land' | 'coast' | 'sea';
  /** In any unit. */
  readonly at?: Point;
}

/** A site by its number, and one of its coasts if it has several. */
export interface End {
  readonly site: number;
  readonly coast?: string;
}

export interface Link {
  readonly by: 'land' | 'water';
  readonly ends: readonly [End, End];
}

/** A connected map that is known only by what borders on what. */
export interface Sketch {
  readonly sites: readonly Site[];
  readonly links: readonly Link[];
}

export type Pair = readonly [number, number];

export const ORIGIN: Point = { x: 0, y: 0 };

export const pairOf = ({ ends: [one, other] }: Link): Pair => [one.site, other.site];

export const keyOf = ([one, other]: Pair): string => `${Math.min(one, other)} ${Math.max(one, other)}`;

/** The sites that are neighbours by any means, each pair once. */
export function pairsIn({ links }: Sketch): Pair[] {
  return [...new Map(links.map((link) => [keyOf(pairOf(link)), pairOf(link)])).values()];
}

export function neighboursIn(sketch: Sketch): number[][] {
  const neighbours = sketch.sites.map((): number[] => []);
  for (const [one, other] of pairsIn(sketch)) {
    neighbours[one]?.push(other);
    neighbours[other]?.push(one);
  }
  return neighbours;
}

export function meanOf(points: readonly Point[]): Point {
  return {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
}

/** The point at some distance from `from`, on the way to `to` or beyond it. */
export function towards(from: Point, to: Point, length: number): Point {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const share = length / (Math.sqrt(across * across + down * down) || 1);
  return { x: from.x + across * share, y: from.y + down * share };
}
