import { isCalling, mostPressing, openSeats } from './standing';

const me = { side: 'red', kind: 'human', mine: true };

function game(rival: string, waitingOn: string, more = {}) {
  const seats = [me, { side: 'blue', kind: rival, mine: false }];
  const table = { public: false, turnSeconds: null, host: { mine: true }, phase: 'turn-1' };
  return { ...table, seats, waitingOn: [waitingOn], ...more };
}

it.each([
  ['another person waits', game('human', 'red'), true],
  ['a clock runs', game('computer', 'red', { turnSeconds: 60 }), true],
  ['only computers wait', game('computer', 'red'), false],
  ['it is another’s turn', game('human', 'blue'), false],
  ['it has not begun', game('open', 'red', { phase: 'paused' }), false],
  ['its record is damaged', game('human', 'red', { damagedAt: 7 }), false],
])('knows whether a game calls its player when %s', (_, summary, calls) => {
  expect(isCalling(summary)).toBe(calls);
});

it('goes on with a game in which people wait, then any that waits, then the latest', () => {
  const [idle, solo, calling] = [game('human', 'blue'), game('computer', 'red'), game('human', 'red')];
  expect(mostPressing([idle, solo, calling])).toBe(calling);
  expect(mostPressing([idle, solo])).toBe(solo);
  expect(mostPressing([idle])).toBe(idle);
});

it('offers the seats of an imported campaign, but not those of an imported battle', () => {
  const seats = [{ kind: 'open' }, { kind: 'open' }];
  expect(openSeats({ game: 'rome', seats })).toHaveLength(2);
  expect(openSeats({ game: 'arena', seats })).toEqual([]);
});
