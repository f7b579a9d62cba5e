import fc from 'fast-check';
import { distance, unpackLine, type Line } from '../plate/line';
import { encloses, outlineOf } from '../plate/outline';
import { generatePlate } from './generate-plate';
import { generateRegions } from './generate-regions';

const samples = fc.sample(fc.tuple(fc.string(), fc.integer({ min: 8, max: 70 })), { seed: 1, numRuns: 10 });

const lengthOf = (line: Line): number =>
  line.reduce((sum, point, index) => sum + distance(line[index - 1] ?? point, point), 0);

describe.each([['least', 8], ['most', 500], ...samples] as [string, number][])(
  '%j with %d regions',
  (seed, count) => {
    const regions = generateRegions(seed, count);
    const plate = generatePlate(seed, count);
    const shared = plate.borders.filter(({ left, right }) => left !== null && right !== null);

    it('draws a border between two regions exactly when they are neighbours', () => {
      const drawn = shared.flatMap(({ left, right }) => [`${left} ${right}`, `${right} ${left}`]);
      const ruled = regions.flatMap(({ id, neighbours }) => neighbours.map((other) => `${id} ${other}`));
      expect([...new Set(drawn)].sort()).toEqual(ruled.sort());
    });

    it('draws no border too short to see', () => {
      expect(Math.min(...shared.map(({ line }) => lengthOf(unpackLine(line))))).toBeGreaterThan(8);
    });

    it('closes each outline, with the label inside', () => {
      expect(plate.labels.map(({ region }) => region)).toEqual(regions.map(({ id }) => id));
      expect(
        plate.labels.filter(({ region, at }) => !encloses(outlineOf(plate.borders, [region]), at)),
      ).toEqual([]);
    });

    it('closes each coast, inside the frame', () => {
      const { width, height, margin } = plate;
      const rings = plate.coasts.map((shores) => shores.flatMap(({ line }) => unpackLine(line)));
      expect(rings.map((ring) => ring.at(-1))).toEqual(rings.map((ring) => ring[0]));
      expect(rings.flat().filter(({ x, y }) => Math.min(x, y, width - x, height - y) < margin)).toEqual([]);
    });
  },
);

it('grows the plate with the count', () => {
  const [small, middling, large] = [8, 40, 200].map((count) => generatePlate('growth', count).width);
  expect(small).toBeLessThan(middling);
  expect(middling).toBeLessThan(large);
});
