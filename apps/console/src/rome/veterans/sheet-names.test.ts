import { readSheetName, researchSheet, RIVALS_SHEET, squadSheet } from './sheet-names';

it.each([
  [researchSheet(), { kind: 'research' }],
  [researchSheet('iron-working'), { kind: 'research', advance: 'iron-working' }],
  [RIVALS_SHEET, { kind: 'rivals' }],
  [squadSheet('u7'), { kind: 'squad', unit: 'u7' }],
  [squadSheet('u7', 12), { kind: 'squad', unit: 'u7', soldier: 12 }],
  ['squad.u7.nobody', { kind: 'squad', unit: 'u7' }],
  ['squad', undefined],
  ['treasure', undefined],
])('reads %s', (name, sheet) => {
  expect(readSheetName(name)).toEqual(sheet);
});
