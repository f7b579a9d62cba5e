import { type Action, ATTACKS, FOULS, MOVES, WAIT } from './actions';
import type { Board } from './board';
import { EMPTY, opposing, type Place } from './contents';
import type { Slate } from './slate';

/** A soldier's own fields. */
export interface Stance extends Place {
  readonly health: number;
  readonly team: number;
}

/** Reads a turn's action from what it did to the soldier's fields, and from its calls to `attack`. */
export function judge(board: Board, before: Stance, after: Stance, { attacks, target }: Slate): Action {
  if (after.health !== before.health) return FOULS['changed-health'];
  if (after.team !== before.team) return FOULS['changed-team'];
  const hasMoved = after.row !== before.row || after.col !== before.col;
  if (attacks + (hasMoved ? 1 : 0) > 1) return FOULS['two-actions'];
  if (hasMoved) return judgeMove(board, before, after);
  if (attacks > 0 && target) return judgeAttack(board, before, target);
  return canAct(board, before.team, before) ? FOULS.idle : WAIT;
}

export function canAct(board: Board, team: number, { row, col }: Place): boolean {
  return board.isBeside(EMPTY, row, col) || board.isBeside(opposing(team), row, col);
}

function judgeMove(board: Board, from: Place, { row, col }: Record<keyof Place, unknown>): Action {
  if (typeof row !== 'number' || typeof col !== 'number') return FOULS['long-move'];
  const move = MOVES[directionOf(from, row, col)];
  if (move) return board.get(row, col) === EMPTY ? move : FOULS['blocked-move'];
  const isDiagonal = Math.abs(row - from.row) === 1 && Math.abs(col - from.col) === 1;
  return isDiagonal ? FOULS['diagonal-move'] : FOULS['long-move'];
}

function judgeAttack(board: Board, from: Stance, { row, col }: Place): Action {
  const attack = ATTACKS[directionOf(from, row, col)];
  return attack && board.get(row, col) === opposing(from.team) ? attack : FOULS['bad-attack'];
}

/** Up, right, down or left as 0 to 3, and −1 for any square that is not beside this one. */
function directionOf(from: Place, row: number, col: number): number {
  if (col === from.col && row === from.row - 1) return 0;
  if (row === from.row && col === from.col + 1) return 1;
  if (col === from.col && row === from.row + 1) return 2;
  return row === from.row && col === from.col - 1 ? 3 : -1;
}
