import type { Box, Label, Point } from '@annales/atlas';
import { readFileSync } from 'node:fs';
import { parse } from 'opentype.js';

/**
 * Labels keep their size on screen, so they take more of the plate as it shrinks.
 * These are the smallest scales at which whole labels, and names alone, should fit.
 */
const SCALES = { whole: 0.85, name: 0.6 };

/** In screen pixels. */
const TOKEN_RADIUS = 10.5;
const NAME_SIZE = 11;
const LINE_HEIGHT = 12;
const FIGURES_WIDTH = 70;
const GAP = 3;

const NAME_FILE = require.resolve('@fontsource/cinzel/files/cinzel-latin-700-normal.woff');
const NAME_FONT = parse(new Uint8Array(readFileSync(NAME_FILE)).buffer);

/** What a label covers of the plate. */
export interface Footprint {
  readonly token: Box;
  readonly words: Box;
}

export function widthOfName(name: string): number {
  const units = Array.from(name).reduce(
    (sum, letter) => sum + (NAME_FONT.charToGlyph(letter).advanceWidth ?? 0),
    0,
  );
  return (units / NAME_FONT.unitsPerEm) * NAME_SIZE;
}

export function footprintOf(
  { at, side }: Omit<Label, 'region'>,
  nameWidth: number,
  extent: keyof typeof SCALES,
): Footprint {
  const scale = SCALES[extent];
  const boxAt = (offset: Point, width: number, height: number): Box => ({
    left: at.x + offset.x / scale,
    top: at.y + offset.y / scale,
    width: width / scale,
    height: height / scale,
  });
  const width = extent === 'whole' ? Math.max(nameWidth, FIGURES_WIDTH) : nameWidth;
  const corners = {
    below: { x: -width / 2, y: TOKEN_RADIUS },
    right: { x: TOKEN_RADIUS + GAP, y: -LINE_HEIGHT },
    left: { x: -TOKEN_RADIUS - GAP - width, y: -LINE_HEIGHT },
  };
  return {
    token: boxAt({ x: -TOKEN_RADIUS, y: -TOKEN_RADIUS }, 2 * TOKEN_RADIUS, 2 * TOKEN_RADIUS),
    words: boxAt(corners[side], width, extent === 'whole' ? 2 * LINE_HEIGHT : LINE_HEIGHT),
  };
}

function touch(one: Box, other: Box): boolean {
  const across = one.left < other.left + other.width + GAP && other.left < one.left + one.width + GAP;
  return across && one.top < other.top + other.height + GAP && other.top < one.top + one.height + GAP;
}

export function clash({ token, words }: Footprint, other: Footprint): boolean {
  return (
    touch(token, other.token) ||
    touch(token, other.words) ||
    touch(words, other.token) ||
    touch(words, other.words)
  );
}

export function covers(box: Box, { x, y }: Point): boolean {
  return touch(box, { left: x, top: y, width: 0, height: 0 });
}

/** Points spread evenly over a box, its edges included. */
export function samplesOf({ left, top, width, height }: Box): Point[] {
  const columns = 8;
  const rows = 3;
  return Array.from({ length: (columns + 1) * (rows + 1) }, (_, index) => ({
    x: left + ((index % (columns + 1)) * width) / columns,
    y: top + (Math.floor(index / (columns + 1)) * height) / rows,
  }));
}
