import { unpackLine, type Line, type Point } from './line';
import type { Border } from './plate';

const keyOf = (point: Point | undefined): string => `${point?.x},${point?.y}`;

/** The borders that part `regions` from the rest, each turned to keep them on its left. */
function edgesOf(borders: readonly Border[], regions: readonly string[]): Line[] {
  const holds = (region: string | null): boolean => region !== null && regions.includes(region);
  return borders
    .filter(({ left, right }) => holds(left) !== holds(right))
    .map(({ left, line }) => (holds(left) ? unpackLine(line) : unpackLine(line).toReversed()));
}

/** Closed rings round `regions` taken together, holes included. */
export function outlineOf(borders: readonly Border[], regions: readonly string[]): Line[] {
  const loose = edgesOf(borders, regions);
  const rings: Line[] = [];
  for (let first = loose.pop(); first; first = loose.pop()) {
    const ring = [...first];
    while (keyOf(ring.at(-1)) !== keyOf(ring[0])) {
      const end = keyOf(ring.at(-1));
      const next = loose.findIndex((edge) => keyOf(edge[0]) === end);
      if (next < 0) throw new Error(`The outline of ${regions.join(', ')} breaks off at ${end}.`);
      ring.push(...loose.splice(next, 1).flat().slice(1));
    }
    rings.push(ring);
  }
  return rings;
}

/** Whether `point` is inside closed `rings`, by the even-odd rule. */
export function encloses(rings: readonly Line[], { x, y }: Point): boolean {
  let inside = false;
  for (const ring of rings) {
    ring.forEach((to, index) => {
      const from = ring[index - 1] ?? to;
      if (from.y > y === to.y > y) return;
      const crossing = from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
      if (crossing > x) inside = !inside;
    });
  }
  return inside;
}
