import fc from 'fast-check';
import { drawBracket, feedersOf } from './bracket';

const opening = (entrants, seats) =>
  drawBracket(entrants, seats)
    .filter(({ round }) => round === 1)
    .map(({ seeds }) => seeds);

it('pairs eight as any knockout does', () => {
  expect(opening(8, 2)).toEqual([
    [1, 8],
    [4, 5],
    [2, 7],
    [3, 6],
  ]);
});

it('gives the byes to the best seeds', () => {
  expect(opening(5, 2)).toEqual([[1], [4, 5], [2], [3]]);
});

it('knocks twenty down to seven on three boards, with four byes', () => {
  expect(opening(20, 7)).toEqual([
    [1],
    [2],
    [3],
    [4],
    [5, 10, 11, 16, 17],
    [6, 9, 12, 15, 18],
    [7, 8, 13, 14, 19, 20],
  ]);
});

it('seats 49 at seven boards and a final', () => {
  const bracket = drawBracket(49, 7);
  expect(bracket.map(({ round }) => round)).toEqual([1, 1, 1, 1, 1, 1, 1, 2]);
  expect(bracket[0].seeds).toEqual([1, 14, 15, 28, 29, 42, 43]);
});

it('needs only a final for one board of entrants, or fewer', () => {
  expect(drawBracket(3, 7)).toEqual([{ round: 1, number: 0, seeds: [1, 2, 3] }]);
});

it('draws everyone once, fills every later board, and brings the best seeds to the final', () => {
  const holds = (entrants, seats) => {
    const bracket = drawBracket(entrants, seats);
    const drawn = bracket.flatMap(({ seeds }) => seeds).sort((a, b) => a - b);
    expect(drawn).toEqual(Array.from({ length: entrants }, (_, index) => index + 1));

    const atBoard = (board) =>
      board.round === 1
        ? board.seeds
        : feedersOf(board, bracket, seats).map((feeder) => Math.min(...atBoard(feeder)));
    for (const board of bracket) {
      expect(atBoard(board).length).toBeLessThanOrEqual(seats);
      expect(atBoard(board).length).toBeGreaterThanOrEqual(board.round === 1 ? 1 : seats);
    }
    expect(Math.max(...atBoard(bracket.at(-1)))).toBe(Math.min(seats, entrants));
  };
  const sizes = [fc.integer({ min: 2, max: 256 }), fc.integer({ min: 2, max: 16 })] as const;
  fc.assert(fc.property(...sizes, holds), { seed: 1, numRuns: 60 });
});
