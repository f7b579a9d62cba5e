import { packLine, type Border, type Line, type Point, type Shore } from '@annales/atlas';
import type { Grid } from '../geometry/grid';
import { simplify, smooth } from '../geometry/lines';
import { trace } from '../geometry/trace';

/** A border at sea is a ruled line, and would show the grid's steps far more than one that winds over land. */
const FINISH = { land: { passes: 5, tolerance: 0.2 }, sea: { passes: 5, tolerance: 0.7 } };
const COAST_TOLERANCE = 0.12;

export function bordersOf(
  owners: Grid,
  ids: readonly string[],
  kind: keyof typeof FINISH = 'land',
): Border[] {
  const { passes, tolerance } = FINISH[kind];
  return trace(owners).map(({ left, right, line }) => ({
    left: ids[left] ?? null,
    right: ids[right] ?? null,
    line: packLine(simplify(smooth(line, passes), tolerance)),
  }));
}

/** Cuts a coast wherever it passes to another region. What lies off the plate is pressed flat against its edge. */
export function shoresOf(coast: Line, owners: Grid, ids: readonly string[]): Shore[] {
  const stretches: { region: string | null; points: Point[] }[] = [];
  for (const { x, y } of coast) {
    const point = { x: Math.max(0, Math.min(owners.width, x)), y: Math.max(0, Math.min(owners.height, y)) };
    const region = ids[owners.under(point)] ?? null;
    const current = stretches.at(-1);
    current?.points.push(point);
    if (current?.region !== region) stretches.push({ region, points: [point] });
  }
  return stretches.map(({ region, points }) => ({
    region,
    line: packLine(simplify(points, COAST_TOLERANCE)),
  }));
}
