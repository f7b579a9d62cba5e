import path from 'node:path';

/** A part of ETOPO5, with its bounds in whole degrees. */
export interface Crop {
  readonly file: string;
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
}

export const CELLS_PER_DEGREE = 12;

/** A crop's grey level is this times the root of the height, so that lowlands keep their detail. */
export const GAIN = 3.5;

export const CROPS = {
  west: { file: path.join(__dirname, 'relief.webp'), west: -35, east: 80, south: 14, north: 76 },
  india: { file: path.join(__dirname, 'relief-india.webp'), west: 52, east: 108, south: 0, north: 42 },
} satisfies Record<string, Crop>;
