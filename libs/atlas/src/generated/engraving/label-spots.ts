import type { Line, Point } from '../../plate/line';
import type { Land } from '../land/land';
import type { Pen } from './pen';

/** A token with its name below is wider than it is tall, and its middle lies below the token's. */
const LABEL = { aspect: 1.35, drop: 7 };

function roomAt(spot: Point, edge: Line): number {
  return edge.reduce((least, { x, y }) => {
    const across = (x - spot.x) / LABEL.aspect;
    const down = y - spot.y;
    return Math.min(least, across * across + down * down);
  }, Infinity);
}

/** Where a region's token has most room, given all the points of its `edge`. */
export function labelSpot({ lattice, holders, regions }: Land, pen: Pen, region: number, edge: Line): Point {
  const spots = (regions[region] ?? []).flatMap((cell) => {
    const later = lattice.around(cell).filter((next) => next > cell && holders[next] === region);
    return [pen.spot(cell), ...later.map((next) => pen.spot(cell, next))];
  });
  const { spot } = spots
    .map((spot) => ({ spot, room: roomAt(spot, edge) }))
    .reduce((best, other) => (other.room > best.room ? other : best));
  return { x: spot.x, y: spot.y - LABEL.drop };
}
