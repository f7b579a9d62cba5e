import { bestOf } from '@annales/engine';
import { between } from '../generated/engraving/curves';
import { distance, type Point } from '../plate/line';
import type { CoastSpot, Crossing } from '../plate/plate';
import { type End, keyOf, type Link, meanOf, ORIGIN, pairOf, type Sketch, towards } from './sketch';

const COAST_OFFSET = 62;
const COMPASS: Readonly<Partial<Record<string, Point>>> = {
  NC: { x: 0, y: -1 },
  EC: { x: 1, y: 0 },
  SC: { x: 0, y: 1 },
  WC: { x: -1, y: 0 },
};
/** How far a way may bow out, as shares of its length, the straightest first. */
const BOWS = [0.12, -0.12, 0.22, -0.22, 0.35, -0.35];
const STATIONS = Array.from({ length: 19 }, (_, index) => (index + 1) / 20);
/** How far a way keeps from the sites that it passes, and how far short of its own it stops. */
const CLEARANCE = { passing: 65, ends: 26 };

function along({ from, via, to }: Crossing, share: number): Point {
  const control = between(between(from, to, 0.5), via, 2);
  return between(between(from, control, share), between(control, to, share), share);
}

/** Draws the borders that the shapes of the provinces do not show. */
export class Ways {
  readonly coasts: readonly CoastSpot[];

  constructor(
    private readonly sketch: Sketch,
    private readonly spots: readonly Point[],
    private readonly touching: ReadonlySet<string>,
  ) {
    this.coasts = sketch.sites.flatMap(({ id }, site) => this.coastsOf(id, site));
  }

  /** For armies, between neighbours that do not touch. */
  get roads(): Crossing[] {
    const apart = this.linksBy('land').filter((link) => !this.touching.has(keyOf(pairOf(link))));
    return apart.map((link) => this.wayOf(link, -this.seaward(link)));
  }

  /** For fleets: all but the plain way from a sea to what it touches. */
  get lanes(): Crossing[] {
    const isPlain = (link: Link): boolean =>
      this.touching.has(keyOf(pairOf(link))) &&
      link.ends.some(({ site }) => this.isSea(site)) &&
      link.ends.every(({ coast }) => coast === undefined);
    const drawn = this.linksBy('water').filter((link) => !isPlain(link));
    return drawn.map((link) => this.wayOf(link, this.seaward(link)));
  }

  private linksBy(means: Link['by']): Link[] {
    return this.sketch.links.filter(({ by }) => by === means);
  }

  private isSea(site: number): boolean {
    return this.sketch.sites[site]?.terrain === 'sea';
  }

  private sailingsFrom(site: number): (readonly [from: End, to: End])[] {
    return this.linksBy('water')
      .flatMap(({ ends: [one, other] }) => [[one, other] as const, [other, one] as const])
      .filter(([from]) => from.site === site);
  }

  /** Each coast faces its neighbours, or the way that it is named if two would crowd each other. */
  private coastsOf(region: string, site: number): CoastSpot[] {
    const spot = this.spots[site] ?? ORIGIN;
    const sailings = this.sailingsFrom(site);
    const facing = [...new Set(sailings.flatMap(([from]) => from.coast ?? []))].map((coast) => {
      const goals = sailings
        .filter(([from]) => from.coast === coast)
        .map(([, to]) => this.spots[to.site] ?? spot);
      return { region, coast, at: towards(spot, meanOf(goals), COAST_OFFSET) };
    });
    const isCrowded = facing.some((one) =>
      facing.some((other) => one !== other && distance(one.at, other.at) < COAST_OFFSET),
    );
    if (!isCrowded) return facing;
    return facing.map(({ coast }) => {
      const { x, y } = COMPASS[coast] ?? ORIGIN;
      return { region, coast, at: { x: spot.x + x * COAST_OFFSET, y: spot.y + y * COAST_OFFSET } };
    });
  }

  private spotOf({ site, coast }: End): Point {
    const region = this.sketch.sites[site]?.id;
    const onCoast = this.coasts.find((spot) => spot.region === region && spot.coast === coast);
    return onCoast?.at ?? this.spots[site] ?? ORIGIN;
  }

  /** The sign of a bow that leans to a sea which both ends share. */
  private seaward(link: Link): number {
    const [one, other] = pairOf(link);
    const seasOf = (site: number): number[] =>
      this.sailingsFrom(site).flatMap(([, to]) => (this.isSea(to.site) ? [to.site] : []));
    const shared = seasOf(one).find((sea) => seasOf(other).includes(sea));
    const sea = shared === undefined ? undefined : this.spots[shared];
    if (!sea) return 1;
    return distance(this.bowed(link, 0.1).via, sea) < distance(this.bowed(link, -0.1).via, sea) ? 1 : -1;
  }

  private bowed({ ends }: Link, bow: number): Crossing {
    const [from, to] = [this.spotOf(ends[0]), this.spotOf(ends[1])];
    const { x, y } = between(from, to, 0.5);
    const via = { x: x + bow * (from.y - to.y), y: y + bow * (to.x - from.x) };
    return { from: towards(from, via, CLEARANCE.ends), via, to: towards(to, via, CLEARANCE.ends) };
  }

  private wayOf(link: Link, lean: number): Crossing {
    const others = this.spots.filter((_, site) => !pairOf(link).includes(site));
    const roomOf = (way: Crossing): number =>
      STATIONS.map((share) => along(way, share)).reduce(
        (least, point) => Math.min(least, ...others.map((spot) => distance(point, spot))),
        CLEARANCE.passing,
      );
    const ways = BOWS.map((bow) => this.bowed(link, bow * lean));
    return bestOf(ways, roomOf) ?? this.bowed(link, 0);
  }
}
