import type { Line, Point } from '@annales/atlas';
import type { Grid } from './grid';

/** A border along the sides of cells. The greater owner is on its left. */
export interface Arc {
  readonly left: number;
  readonly right: number;
  readonly line: Line;
}

interface CellSide {
  readonly left: number;
  readonly right: number;
  readonly from: Point;
  readonly to: Point;
}

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/** Every side of a cell with different owners on its two hands. */
export function partingSides(owners: Grid): CellSide[] {
  const sides: CellSide[] = [];
  const add = (from: Point, to: Point, left: number, right: number): void => {
    sides.push(left > right ? { from, to, left, right } : { from: to, to: from, left: right, right: left });
  };
  for (let y = 0; y <= owners.height; y++) {
    for (let x = 0; x <= owners.width; x++) {
      const here = owners.at(x, y);
      const above = owners.at(x, y - 1);
      const before = owners.at(x - 1, y);
      if (here !== above) add({ x, y }, { x: x + 1, y }, above, here);
      if (here !== before) add({ x, y }, { x, y: y + 1 }, here, before);
    }
  }
  return sides;
}

function junctionsOf(sides: readonly CellSide[]): Set<string> {
  const meetings = new Map<string, number>();
  for (const corner of sides.flatMap(({ from, to }) => [keyOf(from), keyOf(to)])) {
    meetings.set(corner, (meetings.get(corner) ?? 0) + 1);
  }
  return new Set([...meetings].filter(([, count]) => count > 2).map(([corner]) => corner));
}

/** Each border once, from junction to junction, or as a loop where it meets no other. */
export function trace(owners: Grid): Arc[] {
  const sides = partingSides(owners);
  const junctions = junctionsOf(sides);
  const openers = sides.filter(({ from }) => junctions.has(keyOf(from)));
  const onward = new Map(sides.map((side) => [keyOf(side.from), side]));
  for (const junction of junctions) onward.delete(junction);

  function follow(first: CellSide): Arc {
    const line = [first.from];
    for (let side: CellSide | undefined = first; side; side = onward.get(keyOf(side.to))) {
      onward.delete(keyOf(side.from));
      line.push(side.to);
    }
    return { left: first.left, right: first.right, line };
  }

  const arcs = openers.map(follow);
  for (const side of onward.values()) arcs.push(follow(side));
  return arcs;
}
