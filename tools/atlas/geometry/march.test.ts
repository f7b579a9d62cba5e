import { gridOf, sketchOf } from '../testing/sketch';
import { march } from './march';

it('meets half-way on even ground', () => {
  expect(sketchOf(march(gridOf('0......1'), () => 1))).toEqual(['00001111']);
});

it('comes to rest on a ridge', () => {
  const ridge = (x) => (x === 5 || x === 6 ? 20 : 1);
  expect(sketchOf(march(gridOf('0.......1'), ridge))).toEqual(['000000111']);
});

it('does not cross closed ground', () => {
  expect(sketchOf(march(gridOf('0....'), (x) => (x === 2 ? Infinity : 1)))).toEqual(['00...']);
});

it('spreads in a circle rather than a diamond, until the deadline', () => {
  const reached = march(gridOf('0....', '.....', '.....', '.....', '.....'), () => 1, 3.5);
  expect(sketchOf(reached)).toEqual(['0000.', '0000.', '000..', '00...', '.....']);
});
