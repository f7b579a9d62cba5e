import { opening } from '../testing/opening';
import { threatsTo } from './threats';

const army = (units: number) => Array(units).fill({ id: 'u', type: 'hastati', soldiers: 100, movement: 10 });

it.each([
  ['a host twice the garrison', ['romans', 'gauls'], 4, 2, ['cisalpina on etruria']],
  ['a host that is nearly matched', ['romans', 'gauls'], 5, 3, []],
  ['a few units', ['romans', 'gauls'], 3, 0, []],
  ['a faction that nobody plays', ['romans'], 9, 0, []],
])('weighs %s', (_, seats, gauls, romans, threats) => {
  const start = opening(...seats);
  const provinces = {
    ...start.provinces,
    cisalpina: { ...start.provinces.cisalpina, units: army(gauls) },
    etruria: { ...start.provinces.etruria, units: army(romans) },
  };
  const found = threatsTo({ ...start, provinces }, 'romans');
  expect(found.map(({ host, target }) => `${host.id} on ${target.id}`)).toEqual(threats);
});
