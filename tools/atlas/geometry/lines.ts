import { distance, type Line, type Point } from '@annales/atlas';
import { mix } from './grid';

const between = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
});

/** Drops points that crowd the one before. The ends stay. */
export function thin(line: Line, gap: number): Line {
  const kept: Point[] = [];
  for (const [index, point] of line.entries()) {
    const last = kept.at(-1);
    if (!last || index === line.length - 1 || distance(last, point) >= gap) kept.push(point);
  }
  return kept;
}

/** Adds points until none is further than `gap` from the next. */
export function densify(line: Line, gap: number): Line {
  return line.flatMap((to, index) => {
    const from = line[index - 1];
    if (!from) return [to];
    const steps = Math.ceil(distance(from, to) / gap);
    return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
  });
}

/** Rounds corners with weights of 1, 2, 1. The ends stay, so that lines that met still meet. */
export function smooth(line: Line, passes: number): Line {
  if (passes === 0) return line;
  const eased = line.map((point, index) => {
    const before = line[index - 1];
    const after = line[index + 1];
    return before && after ? between(point, between(before, after, 0.5), 0.5) : point;
  });
  return smooth(eased, passes - 1);
}

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  const share = along === 0 ? 0 : along / distance(from, to) ** 2;
  return distance(point, between(from, to, Math.max(0, Math.min(1, share))));
}

/** Douglas and Peucker's method: drops the points that move the line by no more than `tolerance`. */
export function simplify(line: Line, tolerance: number): Line {
  const first = line[0];
  const last = line.at(-1);
  if (!first || !last || line.length < 3) return line;
  const strays = line.map((point) => distanceToSegment(point, first, last));
  const furthest = strays.reduce((most, stray) => Math.max(most, stray));
  if (furthest <= tolerance) return [first, last];
  const split = strays.indexOf(furthest);
  return [
    ...simplify(line.slice(0, split + 1), tolerance),
    ...simplify(line.slice(split), tolerance).slice(1),
  ];
}

export function areaOf(ring: Line): number {
  const twice = ring.reduce((sum, to, index) => {
    const from = ring.at(index - 1) ?? to;
    return sum + from.x * to.y - to.x * from.y;
  }, 0);
  return Math.abs(twice) / 2;
}
