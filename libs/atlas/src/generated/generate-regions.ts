import type { Region } from '../region';
import { raiseLand, WATER, type Land } from './land/land';
import { idOf, namesFor } from './names';

function neighboursOf({ lattice, holders, regions }: Land, region: number): number[] {
  const neighbours = new Set<number>();
  for (const cell of regions[region] ?? []) {
    for (const step of lattice.steps) {
      const holder = holders[cell + step] ?? WATER;
      if (holder >= 0 && holder !== region) neighbours.add(holder);
    }
  }
  return [...neighbours].sort((one, other) => one - other);
}

/** One connected land of `count` regions. A seed and a count give the same land in every engine, for ever. */
export function generateRegions(seed: string, count: number): Region[] {
  const land = raiseLand(seed, count);
  const names = namesFor(seed, count);
  const ids = names.map(idOf);
  return names.map((name, region) => ({
    id: idOf(name),
    name,
    neighbours: neighboursOf(land, region).flatMap((neighbour) => ids[neighbour] ?? []),
  }));
}
