import type { Point } from '@annales/atlas';
import type { Size } from './framing';

const EDGE = 8;
const GAP = { above: 22, below: 50, beside: 50 };

const within = (start: number, length: number, room: number): number =>
  Math.round(Math.max(EDGE, Math.min(room - length - EDGE, start)));

/** The corner of a card about `token`: above it, below it or beside it, so as not to hide `other`. */
export function placeTip({ width, height }: Size, token: Point, other: Point, screen: Size): Point {
  const at = (x: number, y: number): Point => ({
    x: within(x, width, screen.width),
    y: within(y, height, screen.height),
  });
  const hides = (corner: Point, { x, y }: Point): boolean =>
    x >= corner.x && x <= corner.x + width && y >= corner.y && y <= corner.y + height;

  const above = token.y - GAP.above - height;
  const below = token.y + GAP.below;
  const goesBelow = above < EDGE || (other.y < token.y && below + height <= screen.height);
  const usual = at(token.x - width / 2, goesBelow ? below : above);
  const sides = [token.x + GAP.beside, token.x - GAP.beside - width].map((x) => at(x, token.y - height / 2));
  return [usual, ...sides].find((corner) => !hides(corner, token) && !hides(corner, other)) ?? usual;
}
