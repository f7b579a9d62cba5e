import { playersOf } from './standing';

it('names the people of a game, and counts its computers and open seats', () => {
  const seats = [
    { side: 'gauls', kind: 'computer', name: 'easy' },
    { side: 'romans', kind: 'human', name: 'Livia' },
    { side: 'greeks', kind: 'computer', name: 'hard' },
    { side: 'britons', kind: 'computer', name: 'easy' },
    { side: 'pontus', kind: 'open', name: null },
  ];
  expect(playersOf({ seats })).toBe(
    'Romans (\u2068Livia\u2069), 2 easy computers, 1 hard computer, 1 open seat',
  );
});

it('counts no seats in an imported battle', () => {
  expect(playersOf({ game: 'arena', seats: [{ side: 'red', kind: 'open', name: null }] })).toBe('Imported');
});
