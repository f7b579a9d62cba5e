/** A spot on a plate, in the plate's own pixels from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Line = readonly Point[];

/** A line as it is stored: x and y by turns, each a step from the point before, in whole tenths of a pixel. */
export type PackedLine = readonly number[];

const STEPS_PER_PIXEL = 10;

export function packLine(line: Line): PackedLine {
  const snapped = line.flatMap(({ x, y }) => [x, y]).map((value) => Math.round(value * STEPS_PER_PIXEL));
  return snapped.map((value, index) => value - (snapped[index - 2] ?? 0));
}

export function unpackLine(packed: PackedLine): Line {
  const line: Point[] = [];
  let x = 0;
  let y = 0;
  for (let index = 0; index < packed.length; index += 2) {
    x += packed[index] ?? 0;
    y += packed[index + 1] ?? 0;
    line.push({ x: x / STEPS_PER_PIXEL, y: y / STEPS_PER_PIXEL });
  }
  return line;
}

export function distance(from: Point, to: Point): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  return Math.sqrt(across * across + down * down);
}

/** SVG path data. A fill closes each line by itself. */
export function pathOf(lines: readonly Line[]): string {
  return lines.map((line) => `M${line.map(({ x, y }) => `${x} ${y}`).join(' ')}`).join('');
}
