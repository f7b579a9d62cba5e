import { areaOf, densify, simplify, smooth, thin } from './lines';

const line = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

it('thins out crowded points but keeps both ends', () => {
  expect(thin(line([0, 0], [1, 0], [2, 0], [2.5, 0]), 2)).toEqual(line([0, 0], [2, 0], [2.5, 0]));
});

it('fills a long stretch evenly', () => {
  expect(densify(line([0, 0], [0, 6]), 4)).toEqual(line([0, 0], [0, 3], [0, 6]));
});

it('halves a spike with each pass of smoothing, and holds the ends', () => {
  expect(smooth(line([0, 0], [1, 8], [2, 0]), 2)).toEqual(line([0, 0], [1, 2], [2, 0]));
});

it('simplifies away a wobble and keeps a corner', () => {
  expect(simplify(line([0, 0], [5, 0.1], [10, 0], [10, 10]), 0.2)).toEqual(line([0, 0], [10, 0], [10, 10]));
});

it('simplifies a ring, whose ends are one point', () => {
  const ring = line([0, 0], [2, 0], [4, 0], [4, 4], [0, 0]);
  expect(simplify(ring, 0.2)).toEqual(line([0, 0], [4, 0], [4, 4], [0, 0]));
});

it('measures a ring whichever way it winds', () => {
  const triangle = line([1, 1], [5, 1], [1, 4]);
  expect([areaOf(triangle), areaOf(triangle.toReversed())]).toEqual([6, 6]);
});
