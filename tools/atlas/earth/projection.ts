import type { Line, Point } from '@annales/atlas';
import { geoConicConformal, geoStream, type GeoPermissibleObjects, type GeoProjection } from 'd3-geo';
import type { LonLat, MapDefinition } from '../definition';

/** A conic runs to infinity, so it is cut off well outside any plate. */
const HORIZON = 2600;

/** Carries places to the plate and back. */
export class Projection {
  private readonly conic: GeoProjection;

  constructor(private readonly map: Pick<MapDefinition, 'width' | 'height' | 'projection'>) {
    const { parallels, meridian, focus, scale } = map.projection;
    this.conic = geoConicConformal()
      .parallels(parallels)
      .rotate([-meridian, 0])
      .center([focus[0] - meridian, focus[1]])
      .scale(scale)
      .translate([0, 0])
      .clipExtent([
        [-HORIZON, -HORIZON],
        [HORIZON, HORIZON],
      ]);
  }

  pointOf(place: LonLat): Point {
    const [x, y] = this.conic(place) ?? [NaN, NaN];
    return this.throughLens(x, y);
  }

  placeAt(point: Point): LonLat {
    const { focusAt } = this.map.projection;
    const x = point.x - focusAt.x;
    const y = point.y - focusAt.y;
    const stretch = this.stretchAt(x, y, Math.sinh);
    return this.conic.invert?.([x * stretch, y * stretch]) ?? [NaN, NaN];
  }

  /** Degrees clockwise from straight up. */
  northAt(point: Point): number {
    const [longitude, latitude] = this.placeAt(point);
    const ahead = this.pointOf([longitude, latitude + 1]);
    return (Math.atan2(ahead.x - point.x, point.y - ahead.y) * 180) / Math.PI;
  }

  /** The lines and rings of `shape` that show on the plate. */
  linesOf(shape: GeoPermissibleObjects): Line[] {
    const lines: Point[][] = [];
    const ignore = (): void => undefined;
    const collector = this.conic.stream({
      lineStart: () => lines.push([]),
      point: (x, y) => lines.at(-1)?.push(this.throughLens(x, y)),
      lineEnd: ignore,
      polygonStart: ignore,
      polygonEnd: ignore,
    });
    geoStream(shape, collector);
    const { width, height } = this.map;
    return lines.filter((line) => line.some(({ x, y }) => x > 0 && y > 0 && x < width && y < height));
  }

  private throughLens(x: number, y: number): Point {
    const { focusAt } = this.map.projection;
    const stretch = this.stretchAt(x, y, Math.asinh);
    return { x: focusAt.x + x * stretch, y: focusAt.y + y * stretch };
  }

  private stretchAt(x: number, y: number, curve: (radius: number) => number): number {
    const radius = Math.hypot(x, y) / this.map.projection.lensRadius;
    return radius === 0 ? 1 : curve(radius) / radius;
  }
}
