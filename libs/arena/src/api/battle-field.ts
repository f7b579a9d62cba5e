import type { Board } from './board';
import { BLUE_TEAM, EMPTY, OBSTACLE, OUT_OF_BOUNDS, type Place, RED_TEAM } from './contents';
import type { Slate } from './slate';

/** A soldier's `grid`. Arguments are made into numbers, since any other key could reach the board's own arrays. */
export class BattleField {
  static readonly EMPTY = EMPTY;
  static readonly RED_TEAM = RED_TEAM;
  static readonly BLUE_TEAM = BLUE_TEAM;
  static readonly OBSTACLE = OBSTACLE;
  static readonly OUT_OF_BOUNDS = OUT_OF_BOUNDS;

  readonly #board: Board;
  readonly #slate: Slate;

  constructor(board: Board, slate: Slate) {
    this.#board = board;
    this.#slate = slate;
  }

  get(row: unknown, col: unknown): number {
    return typeof row === 'number' && typeof col === 'number' ? this.#board.get(row, col) : OUT_OF_BOUNDS;
  }

  attack(row: unknown, col: unknown): void {
    this.#slate.attacks++;
    this.#slate.target = { row: Number(row), col: Number(col) };
  }

  getRows(): number {
    return this.#board.rows;
  }

  getCols(): number {
    return this.#board.cols;
  }

  countSoldiers(team: unknown): number {
    return this.#board.count(Number(team));
  }

  countNear(team: unknown, row: unknown, col: unknown, radius: unknown): number {
    return this.#board.countNear(Number(team), Number(row), Number(col), Math.floor(Number(radius)));
  }

  findNearest(team: unknown, row: unknown, col: unknown, radius: unknown = Infinity): Place | undefined {
    return this.#board.findNearest(Number(team), Number(row), Number(col), Number(radius));
  }

  getMarchingDistance(team: unknown, row: unknown, col: unknown): number {
    return this.#board.marchingDistance(Number(team), Number(row), Number(col));
  }

  random(): number {
    return this.#slate.random();
  }
}
