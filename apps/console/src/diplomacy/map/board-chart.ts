import { distance, encloses, outlineOf, pathOf, unpackLine } from '@annales/atlas';
import type { Line, SeaPlate, Point } from '@annales/atlas';
import type { SketchedPlate } from '@annales/atlas/sketched';
import { Chart, type Shape } from '../../map/chart';

/** Every power has business all over the board, so it opens on a wide view. */
const FRAMING = { least: 0.5, most: 0.56 };

/** The province of a place, which may be one of its coasts: `SPA` for `SPA/NC`. */
export const provinceOf = (place: string): string => place.replace(/\/.*/, '');

/** A chart whose seas are regions too, and whose split coasts have spots of their own. */
export class BoardChart extends Chart {
  readonly coasts: ReadonlyMap<string, Point>;
  /** The plate again, if it was sketched from a board's borders, and so has its ground still to be painted. */
  readonly sketch: SketchedPlate | undefined;
  /** SVG path data, for the even-odd rule: all that is not land, and all that is not a land in play. */
  readonly water: string;
  readonly outOfPlay: string;
  /** The least distance between two provinces' spots. */
  readonly closest: number;
  private readonly seas: ReadonlyMap<string, readonly Line[]>;
  private readonly land: readonly Line[];

  constructor(
    override readonly plate: SeaPlate | SketchedPlate,
    ground?: string,
  ) {
    super(plate, ground, FRAMING);
    const { seas, borders, coasts } = plate.waters;
    this.coasts = new Map(coasts.map(({ region, coast, at }) => [`${region}/${coast}`, at]));
    this.seas = new Map(seas.map((sea) => [sea, outlineOf(borders, [sea])]));
    this.land = plate.coasts.map((shores) => shores.flatMap(({ line }) => unpackLine(line)));
    this.sketch = 'lanes' in plate ? plate : undefined;

    const whole = `M0 0H${plate.width}V${plate.height}H0Z`;
    const lands = plate.labels.map(({ region }) => region).filter((region) => !this.isSea(region));
    this.water = whole + pathOf(this.land);
    this.outOfPlay = whole + this.shapeOf(lands).area;
    const spots = plate.labels.map(({ at }) => at);
    this.closest = Math.min(
      ...spots.flatMap((one, index) => spots.slice(0, index).map((other) => distance(one, other))),
    );
  }

  isSea(region: string): boolean {
    return this.seas.has(region);
  }

  spotOf(place: string): Point {
    return this.coasts.get(place) ?? this.labelOf(place).at;
  }

  /** Lands and seas overlap along the coast, so ask for only one kind at a time. */
  override shapeOf(regions: readonly string[]): Shape {
    if (!regions.some((region) => this.isSea(region))) return super.shapeOf(regions);
    return { area: pathOf(outlineOf(this.plate.waters.borders, regions)), shore: '' };
  }

  /** A spot within `reach` comes first, then the land or sea under the point. */
  override pick(point: Point, reach: number): string | undefined {
    const nearest = [...this.plate.labels.map(({ region }) => region), ...this.coasts.keys()].reduce(
      (best, place) =>
        distance(this.spotOf(place), point) < distance(this.spotOf(best), point) ? place : best,
    );
    if (distance(this.spotOf(nearest), point) <= reach) return provinceOf(nearest);
    return this.seaUnder(point) ?? super.pick(point, reach);
  }

  private seaUnder(point: Point): string | undefined {
    if (encloses(this.land, point)) return undefined;
    return [...this.seas].find(([, rings]) => encloses(rings, point))?.[0];
  }
}
