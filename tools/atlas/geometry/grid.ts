import type { Point } from '@annales/atlas';
import type { Size } from '../definition';

/** The owner of a cell that nobody holds. */
export const NOBODY = -1;

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** A number for each pixel. */
export class Grid implements Size {
  readonly width: number;
  readonly height: number;
  private readonly cells: Float32Array;

  /** Every cell starts as `blank`, which is also what lies beyond the edge. */
  constructor(
    size: Size,
    private readonly blank = 0,
  ) {
    this.width = size.width;
    this.height = size.height;
    this.cells = new Float32Array(size.width * size.height).fill(blank);
  }

  static of(size: Size, valueAt: (x: number, y: number) => number, blank = 0): Grid {
    const grid = new Grid(size, blank);
    grid.forEach((_, x, y) => grid.set(x, y, valueAt(x, y)));
    return grid;
  }

  has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  at(x: number, y: number): number {
    return this.has(x, y) ? (this.cells[y * this.width + x] ?? this.blank) : this.blank;
  }

  under({ x, y }: Point): number {
    return this.at(Math.floor(x), Math.floor(y));
  }

  /** Blends the four cells around a point. */
  sample(x: number, y: number): number {
    const left = Math.floor(x);
    const top = Math.floor(y);
    const upper = mix(this.at(left, top), this.at(left + 1, top), x - left);
    const lower = mix(this.at(left, top + 1), this.at(left + 1, top + 1), x - left);
    return mix(upper, lower, y - top);
  }

  /** The rise for each pixel, measured `reach` cells to either side. */
  slope(x: number, y: number, reach: number): number {
    const across = this.at(x + reach, y) - this.at(x - reach, y);
    const down = this.at(x, y + reach) - this.at(x, y - reach);
    return Math.sqrt(across * across + down * down) / (2 * reach);
  }

  set(x: number, y: number, value: number): void {
    this.cells[y * this.width + x] = value;
  }

  forEach(visit: (value: number, x: number, y: number) => void): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) visit(this.at(x, y), x, y);
    }
  }

  map(change: (value: number, x: number, y: number) => number): Grid {
    return Grid.of(this, (x, y) => change(this.at(x, y), x, y), this.blank);
  }
}
