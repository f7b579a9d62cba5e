import type { Dice } from '@annales/engine';
import { draw } from './draw';
import { colOf, type Field, rowOf, type Square } from './field';

type Size = Pick<Field, 'rows' | 'cols'>;

const NO_PARENT = -1;

/** Obstacles are leaves plucked from a random tree that spans the field, so the free squares stay joined. */
export function placeObstacles(size: Size, count: number, dice: Dice): Square[] {
  if (count === 0) return [];
  const parents = spanningTree(size, dice);
  const children = new Int32Array(parents.length);
  for (const parent of parents) if (parent !== NO_PARENT) children[parent] = (children[parent] ?? 0) + 1;
  const leaves = [...children.keys()].filter((square) => children[square] === 0);
  const obstacles = Array.from({ length: count }, () => {
    const leaf = draw(leaves, dice);
    const parent = parents[leaf] ?? NO_PARENT;
    if (parent !== NO_PARENT) children[parent] = (children[parent] ?? 0) - 1;
    if (children[parent] === 0) leaves.push(parent);
    return leaf;
  });
  return obstacles.sort((a, b) => a - b);
}

function spanningTree(size: Size, dice: Dice): Int32Array {
  const parents = new Int32Array(size.rows * size.cols).fill(NO_PARENT);
  const root = dice.below(parents.length);
  const frontier = [root];
  while (frontier.length > 0) {
    const square = draw(frontier, dice);
    for (const next of squaresBeside(size, square)) {
      if (next === root || parents[next] !== NO_PARENT) continue;
      parents[next] = square;
      frontier.push(next);
    }
  }
  return parents;
}

function squaresBeside(size: Size, square: Square): Square[] {
  const beside: Square[] = [];
  if (rowOf(size, square) > 0) beside.push(square - size.cols);
  if (rowOf(size, square) < size.rows - 1) beside.push(square + size.cols);
  if (colOf(size, square) > 0) beside.push(square - 1);
  if (colOf(size, square) < size.cols - 1) beside.push(square + 1);
  return beside;
}
