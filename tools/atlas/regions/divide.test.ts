import { parseTable } from '../table/table';
import { gridOf, sketchOf } from '../testing/sketch';
import { divide } from './divide';

const divided = (land, table) =>
  divide(parseTable(table), { land: gridOf(land), cost: () => 1, pointOf: ([x, y]) => ({ x, y }) });

it('gives an islet whole to one shore, without growing over the sea', () => {
  const { grown, dry } = divided('110111011', '[regions]\nWest | 0,0\nEast | 8,0');
  expect(sketchOf(grown)).toEqual(['00.....11']);
  expect(sketchOf(dry)).toEqual(['00.000.11']);
});

it('lets wilderness bound a region, and leaves it out of play', () => {
  const { whole } = divided('111111', '[regions]\nWest | 0,0\n[wilderness]\nSteppe | 5,0');
  expect(sketchOf(whole)).toEqual(['000...']);
});

it.each(['2,0', '40,0'])('refuses an anchor at %s, which is not on land', (anchor) => {
  expect(() => divided('110', `[regions]\nWest | 0,0 ${anchor}`)).toThrow(
    `line 2: West's anchor ${anchor} is at sea or off the map.`,
  );
});
