import { distance, encloses, outlineOf, pathOf, reachFrom, unpackLine } from '@annales/atlas';
import type { Label, Line, Plate, Point } from '@annales/atlas';
import type { Scales } from './view/framing';

/** SVG path data for some regions taken together. */
export interface Shape {
  /** Runs a little way out to sea: clip it to the land. */
  readonly area: string;
  readonly shore: string;
}

/** A plate made ready for drawing and for finding things on. */
export class Chart {
  private readonly labels: ReadonlyMap<string, Label>;
  private readonly outlines: ReadonlyMap<string, readonly Line[]>;

  constructor(
    readonly plate: Plate,
    /** The address of the still image, unless the ground is painted at run time. */
    readonly ground?: string,
    /** The scales between which a view opens, if the usual ones are too close. */
    readonly framing?: Scales,
  ) {
    this.labels = new Map(plate.labels.map((label) => [label.region, label]));
    this.outlines = new Map(plate.labels.map(({ region }) => [region, outlineOf(plate.borders, [region])]));
  }

  labelOf(region: string): Label {
    const label = this.labels.get(region);
    if (!label) throw new Error(`This map has no region called ${region}.`);
    return label;
  }

  pointsOf(regions: readonly string[]): Point[] {
    return regions.map((region) => this.labelOf(region).at);
  }

  shapeOf(regions: readonly string[]): Shape {
    const shores = this.plate.coasts
      .flat()
      .filter(({ region }) => region !== null && regions.includes(region));
    return {
      area: pathOf(outlineOf(this.plate.borders, regions)),
      shore: pathOf(shores.map(({ line }) => unpackLine(line))),
    };
  }

  /** Sorts regions into groups that touch. */
  blocksOf(regions: readonly string[]): string[][] {
    const touching = (region: string): string[] =>
      this.plate.borders
        .filter(({ left, right }) => left === region || right === region)
        .flatMap(({ left, right }) => regions.filter((other) => other === left || other === right));
    const blocks: string[][] = [];
    for (const region of regions) {
      if (!blocks.some((block) => block.includes(region))) blocks.push([...reachFrom(region, touching)]);
    }
    return blocks;
  }

  /** A token within `reach` comes first, then the region under the point, then a token within twice the reach. */
  pick(point: Point, reach: number): string | undefined {
    const nearest = this.plate.labels.reduce((best, label) =>
      distance(label.at, point) < distance(best.at, point) ? label : best,
    );
    const gap = distance(nearest.at, point);
    if (gap <= reach) return nearest.region;
    const under = [...this.outlines].find(([, rings]) => encloses(rings, point));
    return under?.[0] ?? (gap <= 2 * reach ? nearest.region : undefined);
  }

  /** The next region in a direction. One that lies straight ahead beats a nearer one off to the side. */
  beyond(region: string, direction: Point): string | undefined {
    const from = this.labelOf(region).at;
    const candidates = this.plate.labels.flatMap(({ region: other, at }) => {
      const ahead = (at.x - from.x) * direction.x + (at.y - from.y) * direction.y;
      const aside = Math.abs((at.x - from.x) * direction.y - (at.y - from.y) * direction.x);
      return ahead > aside / 2 ? [{ other, cost: ahead + 2 * aside }] : [];
    });
    return candidates.sort((one, other) => one.cost - other.cost)[0]?.other;
  }
}
