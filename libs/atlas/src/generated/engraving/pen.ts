import type { Dice } from '@annales/engine';
import type { Line, Point } from '../../plate/line';
import type { Lattice } from '../land/lattice';
import { noiseFrom } from '../noise';
import { between, smooth } from './curves';
import type { Edge, Run } from './runs';

type Warp = (point: Point) => Point;

interface Wave {
  readonly grain: number;
  readonly height: number;
}

/** No wave is steep enough to fold the sheet, so lines that were apart stay apart. */
const LAND_WAVES: readonly Wave[] = [
  { grain: 170, height: 30 },
  { grain: 62, height: 12 },
  { grain: 23, height: 4.4 },
  { grain: 9, height: 1.2 },
];
const SHORE_WAVES: readonly Wave[] = [
  { grain: 27, height: 6.5 },
  { grain: 11, height: 3 },
  { grain: 5, height: 1.1 },
];
/** The points over which a shore calms down, to meet a border at its junction. */
const CALMING = 7;

function warpOf(waves: readonly Wave[], dice: Dice): Warp {
  const fields = waves.map(({ grain, height }) => ({
    height,
    across: noiseFrom(dice, grain),
    down: noiseFrom(dice, grain),
  }));
  return (point) =>
    fields.reduce(
      (at, { height, across, down }) => ({ x: at.x + height * across(at), y: at.y + height * down(at) }),
      point,
    );
}

/** Draws what lies on the lattice so that no hexagon shows. */
export class Pen {
  private readonly warp: Warp;
  private readonly roughen: Warp;

  constructor(
    private readonly lattice: Lattice,
    dice: Dice,
  ) {
    this.warp = warpOf(LAND_WAVES, dice);
    this.roughen = warpOf(SHORE_WAVES, dice);
  }

  /** The middle of one cell, or the spot where two or three meet. */
  spot(...cells: number[]): Point {
    return this.warp(this.amid(cells));
  }

  border(run: Run): Line {
    return smooth(this.courseOf(run), 2).map(this.warp);
  }

  shore(run: Run): Line {
    const line = smooth(this.courseOf(run), 3).map(this.warp);
    return line.map((point, index) => {
      const fromEnd = Math.min(index, line.length - 1 - index);
      return between(point, this.roughen(point), Math.min(1, fromEnd / CALMING));
    });
  }

  river(cells: readonly number[]): Line {
    const course = cells.map((cell) => this.lattice.centreOf(cell));
    return smooth(course, 3).map((point) => this.roughen(this.warp(point)));
  }

  /** Through the middles of the edges, which lie in line where their corners zigzag. */
  private courseOf({ edges }: Run): Line {
    const starts = edges.slice(0, 1).map((edge) => this.cornerOf(edge, 5));
    const middles = edges.map(({ cell, side }) => this.amid([cell, this.lattice.beyond(cell, side)]));
    const ends = edges.slice(-1).map((edge) => this.cornerOf(edge, 1));
    return [...starts, ...middles, ...ends];
  }

  private cornerOf({ cell, side }: Edge, turn: number): Point {
    return this.amid([cell, this.lattice.beyond(cell, side), this.lattice.beyond(cell, side + turn)]);
  }

  /** Sorted, so that a junction rounds the same way whichever line reaches it. */
  private amid(cells: readonly number[]): Point {
    const centres = cells.toSorted((one, other) => one - other).map((cell) => this.lattice.centreOf(cell));
    return {
      x: centres.reduce((sum, { x }) => sum + x, 0) / cells.length,
      y: centres.reduce((sum, { y }) => sum + y, 0) / cells.length,
    };
  }
}
