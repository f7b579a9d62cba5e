import type { Point } from '../../plate/line';

/** From the middle of a cell to that of the next, in the plate's pixels. */
export const CELL = 40;
export const SIDES = 6;

const ROW = (CELL * Math.sqrt(3)) / 2;
const ASPECT = 1.6;

/**
 * A sheet of hexagons. Cells that touch share a whole side, so no border can be a sliver.
 * They are numbered in rows that are half a cell too long, which makes each neighbour a constant step away.
 */
export class Lattice {
  readonly size: number;
  readonly width: number;
  readonly height: number;
  /** Clockwise from the east. */
  readonly steps: readonly number[];
  private readonly stride: number;

  constructor(cells: number) {
    const columns = Math.ceil(Math.sqrt((cells * ASPECT * ROW) / CELL));
    const rows = Math.ceil(cells / columns);
    this.stride = columns + 0.5;
    this.size = Math.ceil(rows * this.stride);
    this.width = columns * CELL;
    this.height = (rows - 1) * ROW;
    this.steps = [1, columns + 1, columns, -1, -columns - 1, -columns];
  }

  centreOf(cell: number): Point {
    return { x: (cell % this.stride) * CELL, y: Math.floor(cell / this.stride) * ROW };
  }

  get middle(): number {
    return Math.floor((Math.floor(this.size / this.stride / 2) + 0.5) * this.stride);
  }

  beyond(cell: number, side: number): number {
    return cell + (this.steps[side % SIDES] ?? 0);
  }

  around(cell: number): number[] {
    return this.steps.map((step) => cell + step);
  }

  /** Cells on the rim lack some neighbours, so they stay sea. */
  isRim(cell: number): boolean {
    const { x, y } = this.centreOf(cell);
    return x < CELL || x > this.width - CELL || y < ROW / 2 || y > this.height - ROW / 2;
  }
}
