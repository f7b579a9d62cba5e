import { unpackLine } from '@annales/atlas';
import { gridOf } from '../testing/sketch';
import { shoresOf } from './edges';

it('cuts a coast where it changes hands, leaving no gap, and stops it at the edge of the plate', () => {
  const coast = [0, 1, 2, 3, 4, 50].map((x) => ({ x, y: 0.5 }));
  const shores = shoresOf(coast, gridOf('0011.'), ['west', 'east']);
  expect(shores.map(({ region, line }) => [region, ...unpackLine(line).map(({ x }) => x)])).toEqual([
    ['west', 0, 2],
    ['east', 2, 4],
    [null, 4, 5],
  ]);
});
