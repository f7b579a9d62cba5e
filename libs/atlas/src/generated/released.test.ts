import { createHash } from 'node:crypto';
import { generatePlate, generateRegions } from '.';

const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

// Stored games are drawn again from their seeds. A different land needs a second generator, not new digests.
it.each([
  ['amber', 8, 'a4f80ceea1f6274e', '16b0178fbc3dc51a'],
  ['amber', 40, '5c861db0fa27f087', 'd66490c431cca32c'],
  ['Ünïcode 地図', 97, 'f055daf0255a5cec', '998d2f2102f35d40'],
  ['', 500, 'c9cca9f51b524cdb', '5f75a5e3c0c2443e'],
])('a released generator must never change: %j with %d regions', (seed, count, regions, plate) => {
  expect(digestOf(generateRegions(seed, count))).toBe(regions);
  expect(digestOf(generatePlate(seed, count))).toBe(plate);
});
