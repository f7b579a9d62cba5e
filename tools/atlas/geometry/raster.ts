import { pathOf, type Line } from '@annales/atlas';
import { Resvg } from '@resvg/resvg-js';
import type { Size } from '../definition';
import { Grid } from './grid';

const CHANNELS = 4;

export const filled = (rings: readonly Line[]): string =>
  `<path d="${pathOf(rings)}" fill="white" fill-rule="evenodd"/>`;

export const stroked = (lines: readonly Line[], width: number, colour: 'white' | 'black'): string =>
  `<path d="${pathOf(lines)}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** How much of each cell, from 0 to 1, the white `shapes` cover, with `zoom` cells to a pixel. */
export function coverage({ width, height }: Size, shapes: string, zoom = 1): Grid {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
  const image = new Resvg(svg, {
    background: 'black',
    fitTo: { mode: 'zoom', value: zoom },
    font: { loadSystemFonts: false },
  }).render();
  const { pixels, width: stride } = image;
  return Grid.of(image, (x, y) => (pixels[(y * stride + x) * CHANNELS] ?? 0) / 255);
}
