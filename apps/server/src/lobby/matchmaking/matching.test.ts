import { nextMerger, rangeOf, roomFor } from './matching';

const room = (id: string, rating: number | null, seconds: number, rest = {}) => ({
  id,
  terms: 'usual',
  userIds: rating === null ? [] : [`${id}'s host`],
  openSeats: 3,
  hasComputers: false,
  rating,
  waitedMs: seconds * 1000,
  ...rest,
});

it.each([
  [0, { from: 1400, to: 1600 }],
  [14, { from: 1400, to: 1600 }],
  [15, { from: 1350, to: 1650 }],
  [179, { from: 850, to: 2150 }],
  [180, null],
])('has after %i seconds the range %j', (seconds, range) => {
  expect(rangeOf(room('a', 1500, seconds))).toEqual(range);
});

describe('a newcomer', () => {
  const rooms = [
    room('empty', null, 0),
    room('young', 1500, 1),
    room('old', 1600, 10),
    room('full', 1500, 99, { openSeats: 0 }),
  ];

  it.each([
    [1500, 'old'],
    [1499, 'young'],
    [1700, 'old'],
    [1701, 'empty'],
  ])('rated %i goes to the %s room', (rating, id) => {
    expect(roomFor(rooms, 'newcomer', rating).id).toBe(id);
  });

  it('stays where they are already, and has no room if none would take them', () => {
    expect(roomFor(rooms, "full's host", 900).id).toBe('full');
    expect(roomFor(rooms.slice(1), 'newcomer', 900)).toBeUndefined();
  });
});

describe('two rooms', () => {
  it('come together, in the older, once its range reaches the other', () => {
    expect(nextMerger([room('b', 1700, 5), room('a', 1500, 29)])).toBeUndefined();
    expect(nextMerger([room('b', 1700, 6), room('a', 1500, 30)])).toMatchObject({
      from: { id: 'b' },
      to: { id: 'a' },
    });
  });

  it.each([{ terms: 'other' }, { openSeats: 0 }, { hasComputers: true }, { rating: null, userIds: [] }])(
    'stay apart if either has %j',
    (difference) => {
      expect(nextMerger([room('a', 1500, 999, difference), room('b', 1500, 5)])).toBeUndefined();
      expect(nextMerger([room('a', 1500, 999), room('b', 1500, 5, difference)])).toBeUndefined();
    },
  );
});
