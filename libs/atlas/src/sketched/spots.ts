import { between } from '../generated/engraving/curves';
import { distance, type Point } from '../plate/line';
import { arrange } from './arrange';
import { meanOf, neighboursIn, ORIGIN, pairsIn, type Sketch, towards } from './sketch';

/** In the plate's pixels: the usual length of a border's crossing, and the least room between two sites. */
const STRIDE = 215;
const ROOM = 155;
/** In strides, for each root of the number of sites. A stray position cannot make the plate any larger. */
const WIDEST = 2.2;
const PARTING_ROUNDS = 200;

/** A site without a position goes among those of its neighbours that have one. */
function placed(sketch: Sketch): Point[] {
  const neighbours = neighboursIn(sketch);
  let spots = sketch.sites.map(({ at }) => at);
  if (spots.filter(Boolean).length < spots.length / 2) return arrange(neighbours);
  const amid = (site: number): Point | undefined => {
    const known = neighbours[site]?.flatMap((other) => spots[other] ?? []) ?? [];
    return known.length > 0 ? meanOf(known) : undefined;
  };
  for (let left = spots.length; left > 0 && spots.includes(undefined); left--)
    spots = spots.map((at, site) => at ?? amid(site));
  return spots.map((at) => at ?? ORIGIN);
}

export function extentOf(spots: readonly Point[]): { corner: Point; width: number; height: number } {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const corner = { x: Math.min(...xs), y: Math.min(...ys) };
  return { corner, width: Math.max(...xs) - corner.x, height: Math.max(...ys) - corner.y };
}

function scaled(sketch: Sketch, spots: readonly Point[]): Point[] {
  const lengths = pairsIn(sketch)
    .map(([one, other]) => distance(spots[one] ?? ORIGIN, spots[other] ?? ORIGIN))
    .sort((one, other) => one - other);
  const usual = lengths[Math.floor(lengths.length / 2)] ?? 0;
  const { corner, width, height } = extentOf(spots);
  const unit = Math.max(usual, Math.max(width, height) / (WIDEST * Math.sqrt(spots.length))) || 1;
  // The small shifts give sites that coincide a way to part.
  return spots.map(({ x, y }, site) => ({
    x: ((x - corner.x) / unit) * STRIDE + (site % 13) / 10,
    y: ((y - corner.y) / unit) * STRIDE + site / 130,
  }));
}

/** Pushes apart each two that are too close, and tells whether there were any. */
function part(spots: Point[]): boolean {
  let wasCrowded = false;
  for (let one = 0; one < spots.length; one++) {
    for (let other = 0; other < one; other++) {
      const [here = ORIGIN, there = ORIGIN] = [spots[one], spots[other]];
      if (distance(here, there) >= ROOM - 1) continue;
      const middle = between(here, there, 0.5);
      [spots[one], spots[other]] = [towards(middle, here, ROOM / 2), towards(middle, there, ROOM / 2)];
      wasCrowded = true;
    }
  }
  return wasCrowded;
}

/** Where each site lies, with room around it, in the plate's pixels from the top left of them all. */
export function spotsOf(sketch: Sketch): Point[] {
  const spots = scaled(sketch, placed(sketch));
  let round = 0;
  while (round < PARTING_ROUNDS && part(spots)) round++;
  const { corner } = extentOf(spots);
  return spots.map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y }));
}
