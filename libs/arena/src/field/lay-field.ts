import type { Dice } from '@annales/engine';
import type { ByTeam, Team } from '../battle/army';
import { draw } from './draw';
import type { Field, Post, Square } from './field';
import { placeObstacles } from './obstacles';

export interface Layout {
  readonly rows: number;
  readonly cols: number;
  readonly obstacles: number;
  readonly soldiers: ByTeam<number>;
}

/** An army's camp is this share of the free squares, or more if that would crowd it. */
const CAMP_SHARE = 1 / 4;
const SQUARES_FOR_A_SOLDIER = 2;

/** Red camps on the left and blue on the right. The order of turns is drawn once, among both armies. */
export function layField({ rows, cols, obstacles: count, soldiers }: Layout, dice: Dice): Field {
  const everyone = soldiers.red + soldiers.blue;
  if (everyone + count > rows * cols)
    throw new RangeError('The armies and obstacles do not fit on the field.');
  const obstacles = placeObstacles({ rows, cols }, count, dice);
  const free = freeFromTheLeft(rows, cols, new Set(obstacles));
  const camp = (team: Team, squares: readonly Square[]): Post[] => {
    const wanted = Math.max(free.length * CAMP_SHARE, soldiers[team] * SQUARES_FOR_A_SOLDIER);
    const fairShare = (free.length * soldiers[team]) / everyone;
    const ground = squares.slice(0, Math.floor(Math.min(wanted, fairShare)));
    return Array.from({ length: soldiers[team] }, () => ({ team, square: draw(ground, dice) }));
  };
  const posts = [...camp('red', free), ...camp('blue', free.toReversed())];
  return { rows, cols, obstacles, soldiers: Array.from({ length: everyone }, () => draw(posts, dice)) };
}

function freeFromTheLeft(rows: number, cols: number, obstacles: ReadonlySet<Square>): Square[] {
  const squares = Array.from({ length: rows * cols }, (_, at) => (at % rows) * cols + Math.floor(at / rows));
  return squares.filter((square) => !obstacles.has(square));
}
