import { between } from '../generated/engraving/curves';
import { distance, type Point } from '../plate/line';
import { ORIGIN, type Pair, pairsIn, type Sketch } from './sketch';

/** How close a way between two sites may pass to a third. */
const CLEARANCE = 70;
/** Ground counts as this much farther for each pixel that it lies from its site, which keeps provinces stout. */
const STOUTNESS = 0.45;

type Segment = readonly [Point, Point];

function distanceTo([from, to]: Segment, point: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * across + (point.y - from.y) * down) / (across * across + down * down);
  return distance(point, between(from, to, Math.max(0, Math.min(1, share || 0))));
}

function crosses(one: Segment, other: Segment): boolean {
  const sideOf = ([from, to]: Segment, { x, y }: Point): number =>
    Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
  const parts = (line: Segment, [from, to]: Segment): boolean => sideOf(line, from) * sideOf(line, to) < 0;
  return parts(one, other) && parts(other, one);
}

/** As many of the borders as can lie flat, the shortest first. */
function flatPairs(sketch: Sketch, spots: readonly Point[]): Pair[] {
  const segmentOf = ([one, other]: Pair): Segment => [spots[one] ?? ORIGIN, spots[other] ?? ORIGIN];
  const lengthOf = (pair: Pair): number => distance(...segmentOf(pair));
  const flat: Pair[] = [];
  for (const pair of pairsIn(sketch).sort((one, other) => lengthOf(one) - lengthOf(other))) {
    const way = segmentOf(pair);
    const grazes = spots.some((spot, site) => !pair.includes(site) && distanceTo(way, spot) < CLEARANCE);
    if (!grazes && !flat.some((other) => crosses(way, segmentOf(other)))) flat.push(pair);
  }
  return flat;
}

export interface Claim {
  readonly site: number;
  readonly remoteness: number;
}

/** Finds the site that a point belongs to. Each reaches halfway to its neighbours, so that they meet. */
export function claimant(sketch: Sketch, spots: readonly Point[]): (point: Point) => Claim {
  const arms = spots.map((spot): Segment[] => [[spot, spot]]);
  for (const [one, other] of flatPairs(sketch, spots)) {
    const [here = ORIGIN, there = ORIGIN] = [spots[one], spots[other]];
    arms[one]?.push([here, between(here, there, 0.5)]);
    arms[other]?.push([there, between(here, there, 0.5)]);
  }
  return (point) => {
    let best = { site: 0, remoteness: Infinity };
    for (const [site, spot] of spots.entries()) {
      const fromSite = STOUTNESS * distance(spot, point);
      if (fromSite >= best.remoteness) continue;
      const remoteness = fromSite + Math.min(...(arms[site] ?? []).map((arm) => distanceTo(arm, point)));
      if (remoteness < best.remoteness) best = { site, remoteness };
    }
    return best;
  };
}
