import { ancient } from '../maps/ancient/definition';
import { Projection } from './projection';

const projection = new Projection(ancient);

it('puts the focus under the middle of the lens', () => {
  const { x, y } = projection.pointOf(ancient.projection.focus);
  expect(x).toBeCloseTo(ancient.projection.focusAt.x);
  expect(y).toBeCloseTo(ancient.projection.focusAt.y);
});

it.each([
  ['Rome', 12.5, 41.9],
  ['Persepolis', 52.9, 29.9],
])('finds %s again from its point on the plate', (_, longitude, latitude) => {
  const place = projection.placeAt(projection.pointOf([longitude, latitude]));
  expect(place).toEqual([expect.closeTo(longitude, 6), expect.closeTo(latitude, 6)]);
});

it('leans north towards the central meridian', () => {
  expect(projection.northAt({ x: 100, y: 600 })).toBeGreaterThan(0);
  expect(projection.northAt({ x: 1700, y: 600 })).toBeLessThan(0);
});
