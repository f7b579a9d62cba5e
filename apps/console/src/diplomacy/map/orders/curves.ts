import { distance, type Point } from '@annales/atlas';

/** How far a curve bends, as a share of its length. */
const BOW = 0.13;

/** A curve never loses more than this share of itself at either end. */
const MOST_TRIMMED = 0.4;

export interface Curve {
  readonly from: Point;
  readonly control: Point;
  readonly to: Point;
}

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** Always bends to its left, so that two units sent at each other have an arrow each. */
export function bowed(from: Point, to: Point): Curve {
  const middle = between(from, to, 0.5);
  return { from, to, control: { x: middle.x + (to.y - from.y) * BOW, y: middle.y - (to.x - from.x) * BOW } };
}

/** The curve's polar form: equal shares give a point on it, and unequal ones the control of the piece between. */
function blossom({ from, control, to }: Curve, one: number, other: number): Point {
  return between(between(from, control, one), between(control, to, one), other);
}

export const along = (curve: Curve, share: number): Point => blossom(curve, share, share);

/** The same curve, about `start` pixels shorter at its start and `end` at its end. */
export function trimmed(curve: Curve, start: number, end: number): Curve {
  const length = Math.max(1, distance(curve.from, curve.to));
  const first = Math.min(MOST_TRIMMED, start / length);
  const last = 1 - Math.min(MOST_TRIMMED, end / length);
  return { from: along(curve, first), control: blossom(curve, first, last), to: along(curve, last) };
}

/** Degrees clockwise from the right, at the curve's end. */
export const headingOf = ({ control, to }: Curve): number =>
  (Math.atan2(to.y - control.y, to.x - control.x) * 180) / Math.PI;

export const pathThrough = (curves: readonly Curve[]): string =>
  curves
    .map(({ from, control, to }) => `M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}`)
    .join('');
