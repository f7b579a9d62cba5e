import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const NARROW_SEA = join(__dirname, '../../examples/narrow-sea.json');

export const narrowSea = () => JSON.parse(readFileSync(NARROW_SEA, 'utf8'));

const provinceIn = (map, code: string) => map.provinces.find(({ id }) => id === code);

/** Ways to spoil the example map, each with the fault that it brings. */
export const FLAWS = [
  {
    name: 'a one-way border',
    spoil: (map) => provinceIn(map, 'YOR').army.push('WAL'),
    fault: 'YOR: its army border with WAL is one-way, as WAL does not list YOR.',
  },
  {
    name: 'an unreachable province',
    spoil: (map) => map.provinces.push({ id: 'AVA', name: 'Avalon', terrain: 'land' }),
    fault: 'AVA: it is unreachable, as no border leads to it from the rest of the map.',
  },
  {
    name: 'a fleet inland',
    spoil: (map) => map.powers[0].units.push('F MER'),
    fault: 'england: it starts with "F MER", but',
  },
  {
    name: 'a missing home centre',
    spoil: (map) => map.powers[1].homes.push('BAY'),
    fault: 'normandy: its home centre BAY is missing from the provinces.',
  },
];

export function spoiltBy(flaws: typeof FLAWS) {
  const map = narrowSea();
  for (const { spoil } of flaws) spoil(map);
  return map;
}
