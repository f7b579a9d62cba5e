import { passagesOf, placeAt, turnFrom } from './passages';
import { inTurns } from './testing/passages';

const ORDER = { type: 'Order', data: {} };
const SILENT = { type: 'Silent', data: {} };
const RESUMED = { type: 'Resumed', data: {} };
const rewound = (to) => ({ type: 'Rewound', data: { to } });

function read(...events) {
  const log = events.map((event, place) => ({ ...event, version: place + 1 }));
  return passagesOf(log, (own) =>
    own.filter(({ type }) => type !== 'Silent').map((event) => ({ event, sentence: event.type, turn: 3 })),
  );
}

const undoneOf = (passages) => passages.filter(({ undone }) => undone).map(({ event }) => event.version);

describe('the passages of a log', () => {
  it('tells the engine’s events too, in the turn under way, and skips what makes no sentence', () => {
    expect(read(ORDER, SILENT, RESUMED)).toMatchObject([
      { index: 0, sentence: 'Order' },
      { index: 1, turn: 3, sentence: 'The game went on from here, with fresh dice.' },
    ]);
  });

  it('marks what an undo took back, and nothing before or after it', () => {
    expect(undoneOf(read(ORDER, ORDER, ORDER, rewound(1), ORDER))).toEqual([2, 3]);
  });

  it('lets an undo reach past an earlier one, which itself still happened', () => {
    expect(undoneOf(read(ORDER, ORDER, ORDER, rewound(2), rewound(1)))).toEqual([2, 3]);
  });
});

describe('moving through the passages', () => {
  const passages = inTurns(1, 1, 2, 2, 2, 3, 3);

  it.each([
    [1, 0],
    [20, 1],
    [29, 1],
    [999, 6],
  ])('puts version %i at passage %i', (version, index) => {
    expect(placeAt(passages, version)).toBe(index);
  });

  it.each([
    [0, 1, 2],
    [2, 1, 5],
    [5, 1, 6],
    [4, -1, 2],
    [2, -1, 0],
    [0, -1, 0],
  ])('goes from %i by %i turn to %i', (index, direction, opening) => {
    expect(turnFrom(passages, index, direction)).toBe(opening);
  });
});
