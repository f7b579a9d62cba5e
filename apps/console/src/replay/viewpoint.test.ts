import { seatAsked, seatsToViewFrom, versionAsked } from './viewpoint';

it.each([
  ['7', 7],
  ['0', 1],
  ['51', 50],
  ['9'.repeat(400), 50],
  ['-3', 50],
  ['2.5', 50],
  ['soon', 50],
  [undefined, 50],
])('reads at=%s in a log of fifty events as version %i', (at, version) => {
  expect(versionAsked(at, 50)).toBe(version);
});

it('offers another’s seat only once the game is over', () => {
  const seats = [
    { side: 'red', kind: 'human', mine: true },
    { side: 'blue', kind: 'human', mine: false },
  ];
  expect(seatsToViewFrom({ seats, phase: 'turn-1', outcome: null })).toEqual(['red']);
  expect(seatsToViewFrom({ seats, phase: 'over', outcome: { winners: ['red'] } })).toEqual(['red', 'blue']);
});

describe('the seat that a replay opens from', () => {
  const seats = [
    { side: 'red', kind: 'human', mine: true },
    { side: 'blue', kind: 'human', mine: true },
    { side: 'green', kind: 'computer', mine: false },
  ];
  const running = { seats, phase: '3:blue', waitingOn: ['blue'], outcome: null };
  const kit = { fogOf: (view) => (view === 'clear' ? undefined : { hides: 'much', coversCharts: true }) };
  const opened = (changes = {}) => ({ game: { ...running, ...changes }, kit });

  it('is one seat of a hot seat under fog, and never both', () => {
    expect(seatAsked(opened(), undefined)).toBe('blue');
    expect(seatAsked(opened(), 'red')).toBe('red');
    expect(seatAsked(opened(), 'green')).toBe('blue');
    expect(seatAsked(opened({ waitingOn: ['green'] }), undefined)).toBe('red');
  });

  it('is none in particular without fog, or once it has lifted', () => {
    expect(seatAsked({ game: running, kit: {} }, undefined)).toBeUndefined();
    expect(seatAsked(opened({ view: 'clear' }), undefined)).toBeUndefined();
    expect(seatAsked(opened({ outcome: { winners: ['green'] } }), undefined)).toBeUndefined();
  });
});
