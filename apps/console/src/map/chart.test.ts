import { ANCIENT_PLATE } from '@annales/atlas/maps/ancient/ancient-plate';
import { reachFrom } from '@annales/atlas';
import { Chart } from './chart';
import { ARROWS } from './view/keys';

const chart = new Chart(ANCIENT_PLATE, 'ground.webp');

function near(region, x, y) {
  const { at } = chart.labelOf(region);
  return { x: at.x + x, y: at.y + y };
}

it('picks the region under the point', () => {
  expect(chart.pick(near('babylonia', 10, 10), 1)).toBe('babylonia');
});

it('picks an island from a near miss at sea, but nothing from a wide one', () => {
  expect(chart.pick(near('creta', 0, 35), 18)).toBe('creta');
  expect(chart.pick(near('creta', 0, 45), 18)).toBeUndefined();
});

it('groups the regions that touch', () => {
  expect(chart.blocksOf(['etruria', 'persis', 'apulia', 'latium'])).toEqual([
    ['etruria', 'latium', 'apulia'],
    ['persis'],
  ]);
});

it('lets the arrow keys reach every region from every other', () => {
  const regions = ANCIENT_PLATE.labels.map(({ region }) => region);
  const steps = new Map(
    regions.map((region) => [region, [...ARROWS.values()].flatMap((way) => chart.beyond(region, way) ?? [])]),
  );
  for (const start of regions)
    expect(reachFrom(start, (region) => steps.get(region)).size).toBe(regions.length);
});

it('names a region that it does not have', () => {
  expect(() => chart.labelOf('atlantis')).toThrow('This map has no region called atlantis.');
});
