import { parseTable } from '../table/table';
import { gridOf, sketchOf } from '../testing/sketch';
import { divideSeas, overlay } from './seas';
import { locate } from './sites';

const LAND = '[regions]\nShore | 0,0\n';
const pointOf = ([x, y]) => ({ x, y });
const divided = (land, seas) =>
  divideSeas(parseTable(`${LAND}[seas]\n${seas}`), { land: gridOf(land), pointOf, margin: 0 });

it('shares open water among the seas, and leaves a lake to nobody', () => {
  const { grown } = divided('10000100', 'West | 1,0\nEast | 4,0');
  expect(sketchOf(grown)).toEqual(['.1122...']);
  expect(sketchOf(overlay(gridOf('0....0..'), grown))).toEqual(['011220..']);
});

it('refuses a sea with an anchor on land', () => {
  expect(() => divided('100', 'West | 0,0')).toThrow("line 4: West's anchor 0,0 is on land or off the map.");
});

it('refuses a label that falls outside its region', () => {
  const { regions, labels } = parseTable(`${LAND}Inland | 1,0\n[labels]\nShore | 1,0 | below`);
  expect(() => locate(labels, { regions, owners: gridOf('01'), spotOf: pointOf })).toThrow(
    'line 5: 1,0 lies in Inland, not in shore.',
  );
});
