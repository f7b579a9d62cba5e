import type { Size } from '../definition';
import { Grid } from './grid';

/** Stands for a squared distance where there is no source, and keeps the arithmetic finite. */
const FAR = 1e12;

interface Parabola {
  readonly apex: number;
  readonly height: number;
  /** Where it becomes the lowest. */
  readonly from: number;
}

function lowerEnvelope(heights: readonly number[]): Parabola[] {
  const envelope: Parabola[] = [];
  heights.forEach((height, apex) => {
    let from = -Infinity;
    for (let last = envelope.at(-1); last; last = envelope.at(-1)) {
      from = (height + apex ** 2 - last.height - last.apex ** 2) / (2 * (apex - last.apex));
      if (from > last.from) break;
      envelope.pop();
    }
    envelope.push({ apex, height, from });
  });
  return envelope;
}

/** Spreads squared distances along each row, and turns the grid so that a second call does the columns. */
function spreadAndTranspose(squares: Grid): Grid {
  const spread = new Grid({ width: squares.height, height: squares.width });
  for (let y = 0; y < squares.height; y++) {
    const row = Array.from({ length: squares.width }, (_, x) => squares.at(x, y));
    let x = squares.width - 1;
    for (const { apex, height, from } of lowerEnvelope(row).reverse()) {
      for (; x >= Math.max(from, 0); x--) spread.set(y, x, height + (x - apex) ** 2);
    }
  }
  return spread;
}

/** The exact distance from each cell to the nearest source, by Felzenszwalb and Huttenlocher's method. */
export function distancesFrom(size: Size, isSource: (x: number, y: number) => boolean): Grid {
  const squares = Grid.of(size, (x, y) => (isSource(x, y) ? 0 : FAR));
  return spreadAndTranspose(spreadAndTranspose(squares)).map(Math.sqrt);
}
