import { OBSTACLE } from './contents';

const UNREACHED = -1;

/** For each square of a bordered board, the moves around obstacles to a team's nearest soldier, or −1. */
export function measureMarches(squares: Int8Array, stride: number, team: number): Int32Array {
  const moves = new Int32Array(squares.length).fill(UNREACHED);
  const queue: number[] = [];
  for (let index = squares.indexOf(team); index >= 0; index = squares.indexOf(team, index + 1)) {
    moves[index] = 0;
    queue.push(index);
  }
  const reach = (index: number, distance: number): void => {
    if (moves[index] !== UNREACHED || (squares[index] ?? OBSTACLE) >= OBSTACLE) return;
    moves[index] = distance;
    queue.push(index);
  };
  for (const index of queue) {
    const distance = (moves[index] ?? 0) + 1;
    reach(index - 1, distance);
    reach(index + 1, distance);
    reach(index - stride, distance);
    reach(index + stride, distance);
  }
  return moves;
}
