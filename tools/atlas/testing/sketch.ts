import { Grid, NOBODY } from '../geometry/grid';

/** A grid drawn as rows of digits, with a dot for a cell that nobody holds. */
export function gridOf(...rows: string[]): Grid {
  const size = { width: rows[0].length, height: rows.length };
  return Grid.of(size, (x, y) => (rows[y][x] === '.' ? NOBODY : Number(rows[y][x])), NOBODY);
}

export function sketchOf(grid: Grid): string[] {
  const rows = Array(grid.height).fill('');
  grid.forEach((owner, _, y) => (rows[y] += owner === NOBODY ? '.' : owner));
  return rows;
}
