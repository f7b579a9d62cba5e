import { greatestOf, isOpening, placeOf, rankingOf } from './ranking';

const opening = (turn, version, red, blue) => ({
  turn,
  version,
  sides: Object.entries({ red, blue }).map(([side, land]) => ({ side, figures: { land } })),
});

it('counts a fallen power among the greatest', () => {
  expect(greatestOf([opening(1, 2, 2, 9), opening(2, 20, 5, 0)], 'land')).toEqual(['blue', 'red']);
});

it.each([
  ['before the first opening', 1, 1, 'red', 3, true],
  ['at the end of a turn', 1, 17, 'red', 3, true],
  ['at the first event of a turn, before its figures were taken', 2, 18, 'blue', 4, true],
  ['within the last turn', 2, 29, 'blue', 4, true],
  ['at the latest moment', 2, 30, 'red', 5, false],
])('ranks the sides %s', (_, turn, version, side, amount, opens) => {
  const history = [opening(1, 2, 3, 2), opening(2, 20, 1, 4), opening(2, 30, 5, 0)];
  const place = placeOf(history, { turn, version });
  expect(rankingOf(history[place], 'land')[0]).toEqual({ side, amount });
  expect(isOpening(history, place)).toBe(opens);
});
