import type { Line, Point } from '../../plate/line';

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Chaikin's corner cutting, with both ends held in place. Each pass doubles the points. */
export function smooth(line: Line, passes: number): Line {
  if (passes === 0) return line;
  const cut = line.flatMap((to, index) => {
    const from = line[index - 1];
    return from ? [between(from, to, 0.25), between(from, to, 0.75)] : [];
  });
  return smooth([...line.slice(0, 1), ...cut.slice(1, -1), ...line.slice(-1)], passes - 1);
}
