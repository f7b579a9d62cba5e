import { parseTable } from '../table/table';
import { gridOf } from '../testing/sketch';
import { graphOf } from './graph';

const REGIONS = '[regions]\nIsle | 0,0\nNorth | 0,0\nSouth | 0,0\n';
const GROWN = gridOf('0111', '..22');

const neighbours = (table) => graphOf(parseTable(table), GROWN, 2).map((region) => region.neighbours);

it('refuses a region that only touches at a corner, and names it', () => {
  expect(() => neighbours(REGIONS)).toThrow('nothing leads to Isle. Add a crossing.');
});

it('joins regions by a long enough border, and by a crossing', () => {
  expect(neighbours(`${REGIONS}[crossings]\nIsle | South | 0,0~1,1~2,2`)).toEqual([
    ['south'],
    ['south'],
    ['isle', 'north'],
  ]);
});

it('joins regions by an isthmus, and lists no neighbour twice', () => {
  expect(neighbours(`${REGIONS}[isthmuses]\nIsle | North\nNorth | South`)).toEqual([
    ['north'],
    ['isle', 'south'],
    ['north'],
  ]);
});
