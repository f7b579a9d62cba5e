import { summaryOf } from './summary';

const duel = (turns, winner) => ({
  seed: 'any',
  turns,
  events: 1,
  seats: [
    { side: 'romans', player: 'easy', won: winner === 'easy' },
    { side: 'gauls', player: 'hard', won: winner === 'hard' },
  ],
});

const rowsOf = (text) => text.split('\n').map((line) => line.match(/[\w%]+/g)?.join(' '));

it('ranks players and sides by their share of wins, and times only the games that were won', () => {
  const summary = summaryOf([duel(30, 'hard'), duel(300, null), duel(12, 'hard'), duel(45, 'easy')]);
  expect(rowsOf(summary).filter((row) => row?.endsWith('%'))).toEqual([
    'hard 4 2 50%',
    'easy 4 1 25%',
    'gauls 4 2 50%',
    'romans 4 1 25%',
  ]);
  expect(summary).toContain('Games won: 3 of 4. Turns: shortest 12, median 30, longest 45.');
});

it('gives no lengths when no game was won', () => {
  expect(summaryOf([duel(300, null)])).toMatch(/Games won: 0 of 1\.$/);
});
