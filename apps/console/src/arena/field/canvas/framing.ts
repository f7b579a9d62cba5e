export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Grid {
  readonly rows: number;
  readonly cols: number;
}

export interface Place {
  readonly row: number;
  readonly col: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the grid's top left corner shows, and how many pixels a square takes. */
export interface Framing extends Point {
  readonly cell: number;
}

export const LARGEST_CELL = 72;

/** Of the screen's shorter side, left for the wall and the first seats. */
const MARGIN = 0.05;

/** The whole field, in the middle of the screen. */
export function fitted({ rows, cols }: Grid, { width, height }: Size): Framing {
  const margin = 2 * MARGIN * Math.min(width, height);
  const cell = Math.min(LARGEST_CELL, (width - margin) / cols, (height - margin) / rows);
  return { cell, x: (width - cols * cell) / 2, y: (height - rows * cell) / 2 };
}

export function centreOf({ row, col }: Place, { x, y, cell }: Framing): Point {
  return { x: x + (col + 0.5) * cell, y: y + (row + 0.5) * cell };
}

export function isOnScreen({ x, y }: Point, { width, height }: Size, slack: number): boolean {
  return x > -slack && y > -slack && x < width + slack && y < height + slack;
}

/** A finger is wider than a small square, so a tap takes whoever is nearest within this many pixels. */
const REACH = 24;

export function nearestTo<Thing extends { readonly at: Place }>(
  point: Point,
  things: readonly Thing[],
  framing: Framing,
): Thing | undefined {
  let nearest: Thing | undefined;
  let least = Math.max(REACH, 0.75 * framing.cell);
  for (const thing of things) {
    const centre = centreOf(thing.at, framing);
    const distance = Math.hypot(centre.x - point.x, centre.y - point.y);
    if (distance < least) [nearest, least] = [thing, distance];
  }
  return nearest;
}
