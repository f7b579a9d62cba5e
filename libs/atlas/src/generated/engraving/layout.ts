import type { Line, Point } from '../../plate/line';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Where the sheet and its furniture lie, about the land. */
export interface Layout {
  readonly sheet: Box;
  readonly title: Box;
  readonly compass: Box;
}

export const MARGIN = 26;

const LEAST_SEA = 96;
const MORE_SEA = 12;
const LEAST_ASPECT = 1.4;
const INSET = MARGIN + 18;
const CLEARANCE = 20;
const TITLE = { width: 280, height: 112 };
const COMPASS = { width: 150, height: 160 };

export const middleOf = ({ left, top, width, height }: Box): Point => ({
  x: left + width / 2,
  y: top + height / 2,
});

export function isClearOf(points: Line, box: Box): boolean {
  const middle = middleOf(box);
  const reach = { x: box.width / 2 + CLEARANCE, y: box.height / 2 + CLEARANCE };
  return points.every(({ x, y }) => Math.abs(x - middle.x) > reach.x || Math.abs(y - middle.y) > reach.y);
}

function spanOf(values: readonly number[]): { start: number; length: number } {
  const start = values.reduce((least, value) => Math.min(least, value));
  return { start, length: values.reduce((most, value) => Math.max(most, value)) - start };
}

function sheetRound(coast: Line, sea: number): Box {
  const across = spanOf(coast.map(({ x }) => x));
  const down = spanOf(coast.map(({ y }) => y));
  const height = Math.round(down.length + 2 * sea);
  const width = Math.round(Math.max(across.length + 2 * sea, height * LEAST_ASPECT));
  return { left: across.start - (width - across.length) / 2, top: down.start - sea, width, height };
}

/** Clockwise from the bottom left. */
function cornersOf(sheet: Box, size: Pick<Box, 'width' | 'height'>): Box[] {
  const left = sheet.left + INSET;
  const top = sheet.top + INSET;
  const right = sheet.left + sheet.width - INSET - size.width;
  const bottom = sheet.top + sheet.height - INSET - size.height;
  return [
    { ...size, left, top: bottom },
    { ...size, left, top },
    { ...size, left: right, top },
    { ...size, left: right, top: bottom },
  ];
}

/** The smallest sheet that has one corner of open sea for the title, and another for the compass. */
export function layOut(coast: Line): Layout {
  for (let sea = LEAST_SEA; ; sea += MORE_SEA) {
    const sheet = sheetRound(coast, sea);
    // The bottom right is left out, as a map's zoom buttons lie there.
    const titles = cornersOf(sheet, TITLE).slice(0, -1);
    const taken = titles.findIndex((box) => isClearOf(coast, box));
    const title = titles[taken];
    const compass = cornersOf(sheet, COMPASS).find(
      (box, corner) => corner !== taken && isClearOf(coast, box),
    );
    if (title && compass) return { sheet, title, compass };
  }
}
