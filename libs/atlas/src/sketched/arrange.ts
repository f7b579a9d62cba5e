import { bestOf } from '@annales/engine';
import type { Point } from '../plate/line';
import { ORIGIN, towards } from './sketch';

const ROUNDS = 120;

/** The fewest borders from one site to each. */
function stepsFrom(start: number, neighbours: readonly (readonly number[])[]): number[] {
  const steps = neighbours.map(() => 0);
  const reached = new Set([start]);
  for (const site of reached) {
    for (const next of neighbours[site]?.filter((other) => !reached.has(other)) ?? []) {
      steps[next] = (steps[site] ?? 0) + 1;
      reached.add(next);
    }
  }
  return steps;
}

/** Stretches the map between its two farthest sites, and then between two that lie across those. */
function firstGuess(steps: readonly (readonly number[])[]): Point[] {
  const sites = [...steps.keys()];
  const apart = (one: number, other: number): number => steps[one]?.[other] ?? 0;
  const farthest = (score: (site: number) => number): number => bestOf(sites, score) ?? 0;
  const west = farthest((site) => apart(0, site));
  const east = farthest((site) => apart(west, site));
  const north = farthest((site) => Math.min(apart(west, site), apart(east, site)));
  const south = farthest((site) => Math.min(apart(west, site), apart(east, site)) + apart(north, site));
  // The small shifts part sites that would otherwise coincide for good.
  return sites.map((site) => ({
    x: apart(west, site) - apart(east, site) + (site % 7) / 50,
    y: apart(north, site) - apart(south, site) + (site % 23) / 150,
  }));
}

/** Where a site would lie at the right distance from all others, the nearest having most say. */
function settled(at: Point, steps: readonly number[], spots: readonly Point[]): Point {
  const sum = { x: 0, y: 0, weight: 0 };
  for (const [other, apart] of steps.entries()) {
    if (apart === 0) continue;
    const wanted = towards(spots[other] ?? ORIGIN, at, apart);
    const weight = 1 / (apart * apart);
    sum.x += weight * wanted.x;
    sum.y += weight * wanted.y;
    sum.weight += weight;
  }
  return { x: sum.x / sum.weight, y: sum.y / sum.weight };
}

/** Lays out a connected graph by stress majorisation, with neighbours about one apart. */
export function arrange(neighbours: readonly (readonly number[])[]): Point[] {
  const steps = neighbours.map((_, site) => stepsFrom(site, neighbours));
  const spots = firstGuess(steps);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [site, at] of spots.entries()) spots[site] = settled(at, steps[site] ?? [], spots);
  }
  return spots;
}
