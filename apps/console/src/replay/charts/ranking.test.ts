import { greatestOf, rankingAt } from './ranking';

const opening = (version, red, blue) => ({
  version,
  sides: Object.entries({ red, blue }).map(([side, land]) => ({ side, figures: { land } })),
});

it('counts a fallen power among the greatest', () => {
  expect(greatestOf([opening(2, 2, 9), opening(20, 5, 0)], 'land')).toEqual(['blue', 'red']);
});

it.each([
  [1, 'red', 3],
  [19, 'red', 3],
  [20, 'blue', 4],
])('ranks the sides at version %i as that turn opened', (version, side, amount) => {
  expect(rankingAt([opening(2, 3, 2), opening(20, 1, 4)], version, 'land')[0]).toEqual({ side, amount });
});
