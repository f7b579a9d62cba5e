import { sceneOf } from './scene';

const deed = (type, data, backward = false) => ({ event: { version: 7, type, data }, backward });
const MARCH = { faction: 'romans', path: ['latium', 'etruria', 'cisalpina'] };

it('runs a march backward when it is undone', () => {
  expect(sceneOf(deed('UnitsMarched', MARCH))).toMatchObject({ key: 7, provinces: MARCH.path });
  expect(sceneOf(deed('UnitsMarched', MARCH, true))).toEqual({
    key: -7,
    provinces: ['cisalpina', 'etruria', 'latium'],
    kind: 'march',
    faction: 'romans',
  });
});

it('points at a battle, but moves nobody until the province falls', () => {
  const site = { from: 'etruria', province: 'cisalpina' };
  const arrow = { key: 7, provinces: ['etruria', 'cisalpina'], kind: 'invade' };
  expect(sceneOf(deed('BattleEnded', site))).toEqual(arrow);
  expect(sceneOf(deed('ProvinceConquered', { ...site, faction: 'romans' }))).toEqual({
    ...arrow,
    faction: 'romans',
  });
});

it('places any other deed in its province, if it has one', () => {
  expect(sceneOf(deed('TaxSet', { province: 'latium' }))).toEqual({ key: 7, provinces: ['latium'] });
  expect(sceneOf(deed('TaxCollected', { faction: 'romans', gold: 1 }))).toBeUndefined();
});
