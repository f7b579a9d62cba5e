import fc from 'fast-check';
import { distancesFrom } from './distances';

const SIZE = { width: 13, height: 9 };
const cell = fc.record({ x: fc.nat(SIZE.width - 1), y: fc.nat(SIZE.height - 1) });

it('agrees with measuring to every source', () => {
  const property = fc.property(fc.array(cell, { minLength: 1 }), (sources) => {
    const distances = distancesFrom(SIZE, (x, y) =>
      sources.some((source) => source.x === x && source.y === y),
    );
    distances.forEach((distance, x, y) => {
      expect(distance).toBeCloseTo(
        Math.min(...sources.map((source) => Math.hypot(source.x - x, source.y - y))),
        4,
      );
    });
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
