import fc from 'fast-check';
import { reachFrom } from '../reach';
import type { Region } from '../region';
import { generateRegions } from './generate-regions';

const counts = fc.oneof(fc.integer({ min: 8, max: 60 }), fc.integer({ min: 8, max: 500 }));

function forEveryMap(check: (regions: Region[], count: number) => void): void {
  const property = fc.property(fc.string(), counts, (seed, count) =>
    check(generateRegions(seed, count), count),
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
}

function neighboursIn(regions: readonly Region[]): (id: string) => readonly string[] {
  const byId = new Map(regions.map(({ id, neighbours }) => [id, neighbours]));
  return (id) => byId.get(id) ?? [];
}

it('makes every map one connected land', () => {
  forEveryMap((regions, count) => expect(reachFrom(regions[0].id, neighboursIn(regions)).size).toBe(count));
});

it('makes as many regions as were asked for, each with an id of its own', () => {
  forEveryMap((regions, count) => {
    expect(regions).toHaveLength(count);
    expect(new Set(regions.map(({ id }) => id)).size).toBe(count);
    expect(regions.filter(({ id, name }) => !/^[a-z]{4,9}$/.test(id) || id !== name.toLowerCase())).toEqual(
      [],
    );
  });
});

it('makes neighbours mutual, and no region its own', () => {
  forEveryMap((regions) => {
    const neighboursOf = neighboursIn(regions);
    const faulty = regions.filter(({ id, neighbours }) =>
      neighbours.some((other) => other === id || !neighboursOf(other).includes(id)),
    );
    expect(faulty).toEqual([]);
  });
});

it('gives each seed a land of its own, and not only new names', () => {
  const shapes = Array.from({ length: 50 }, (_, seed) =>
    generateRegions(`${seed}`, 40)
      .map(({ neighbours }) => neighbours.length)
      .join(),
  );
  expect(new Set(shapes).size).toBe(50);
});

it('gives most maps a region whose loss would cut the land in two', () => {
  const hasChokePoint = (regions: Region[]): boolean => {
    const neighboursOf = neighboursIn(regions);
    return regions.some(({ id, neighbours }) => {
      const reached = reachFrom(neighbours[0], (place) => neighboursOf(place).filter((next) => next !== id));
      return reached.size < regions.length - 1;
    });
  };
  const maps = Array.from({ length: 40 }, (_, seed) => generateRegions(`${seed}`, 40));
  expect(maps.filter(hasChokePoint).length).toBeGreaterThan(20);
});

it.each([7, 501, 12.5, NaN])('refuses a count of %d', (count) => {
  expect(() => generateRegions('any', count)).toThrow('A map has from 8 to 500 regions');
});
