import { EUROPE_REGIONS } from '@annales/atlas';
import { Geography } from './geography';
import { phaseAfter, phaseName } from './phase';
import { STANDARD_BOARD } from './standard';

const { areas } = Geography.of(STANDARD_BOARD);

it('has 75 provinces and 34 centres, 22 of them homes with a unit each', () => {
  const homes = areas.filter(({ home }) => home).map(({ id, home }) => `${home} ${id}`);
  expect([areas.length, areas.filter(({ centre }) => centre).length, homes.length]).toEqual([75, 34, 22]);
  expect(STANDARD_BOARD.units.map(({ power, at }) => `${power} ${at.slice(0, 3)}`).sort()).toEqual(
    homes.sort(),
  );
});

it('is drawn with exactly the borders that the rules know', () => {
  const ruled = areas.map(({ id, name, neighbours }) => [
    id,
    [name, neighbours.map((area) => area.id).sort()],
  ]);
  const drawn = EUROPE_REGIONS.map(({ id, name, neighbours }) => [id, [name, neighbours.toSorted()]]);
  expect(Object.fromEntries(drawn)).toEqual(Object.fromEntries(ruled));
});

it('goes round the year', () => {
  expect(
    ['S1901M', 'S1901R', 'F1901M', 'F1901R', 'W1901A'].map((phase) => phaseName(phaseAfter(phase))),
  ).toEqual(['Spring 1901, retreats', 'Autumn 1901', 'Autumn 1901, retreats', 'Winter 1901', 'Spring 1902']);
});
