import type { Point } from '@annales/atlas';
import type { LonLat } from '../definition';
import { Grid, NOBODY } from '../geometry/grid';
import { densify } from '../geometry/lines';
import type { Territory } from '../table/table';
import { TableError } from '../table/table-error';

/** Marks the cells under each territory's anchors with its index. They take root only where `soil` is 1. */
export function plant(
  territories: readonly Territory[],
  soil: Grid,
  pointOf: (place: LonLat) => Point,
  elsewhere: 'at sea' | 'on land',
): Grid {
  const seeds = new Grid(soil, NOBODY);
  for (const [owner, { name, anchors, line }] of territories.entries()) {
    for (const anchor of anchors) {
      const rooted = densify(anchor.map(pointOf), 0.5).filter((point) => soil.under(point) === 1);
      if (rooted.length === 0) {
        throw new TableError(`${name}'s anchor ${anchor.join('~')} is ${elsewhere} or off the map.`, line);
      }
      for (const { x, y } of rooted) seeds.set(Math.floor(x), Math.floor(y), owner);
    }
  }
  return seeds;
}
