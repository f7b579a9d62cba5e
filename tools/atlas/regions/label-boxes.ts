import type { Label, Point } from '@annales/atlas';
import { readFileSync } from 'node:fs';
import { parse } from 'opentype.js';

/** Labels keep their size on screen, so they are laid out for the smallest scale at which all should fit. */
const SCALE = 0.85;

export const TOKEN_RADIUS = 10 / SCALE;
const NAME_SIZE = 11 / SCALE;
const FIGURES_WIDTH = 62 / SCALE;
const WORDS_HEIGHT = 24 / SCALE;
const GAP = 2 / SCALE;

const NAME_FILE = require.resolve('@fontsource/cinzel/files/cinzel-latin-700-normal.woff');
const NAME_FONT = parse(new Uint8Array(readFileSync(NAME_FILE)).buffer);

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function widthOfWords(name: string): number {
  const units = Array.from(name).reduce(
    (sum, letter) => sum + (NAME_FONT.charToGlyph(letter).advanceWidth ?? 0),
    0,
  );
  return Math.max(FIGURES_WIDTH, (units / NAME_FONT.unitsPerEm) * NAME_SIZE);
}

export function squareAround({ x, y }: Point, radius: number): Box {
  return { left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius };
}

export function wordsBox({ x, y }: Point, side: Label['side'], width: number): Box {
  const height = WORDS_HEIGHT;
  if (side === 'below') return { left: x - width / 2, top: y + TOKEN_RADIUS, width, height };
  const left = side === 'right' ? x + TOKEN_RADIUS + GAP : x - TOKEN_RADIUS - GAP - width;
  return { left, top: y - height / 2, width, height };
}

export function touch(one: Box, other: Box): boolean {
  const across = one.left < other.left + other.width + GAP && other.left < one.left + one.width + GAP;
  return across && one.top < other.top + other.height + GAP && other.top < one.top + one.height + GAP;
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
