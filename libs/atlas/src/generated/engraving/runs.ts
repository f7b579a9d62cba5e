import { WATER, type Land } from '../land/land';
import { SIDES } from '../land/lattice';

/** One side of a cell. It is walked clockwise, with the cell on the right. */
export interface Edge {
  readonly cell: number;
  readonly side: number;
}

/** The edges between two holders, from one junction to the next, or all the way round. */
export interface Run {
  readonly inside: number;
  readonly outside: number;
  readonly edges: readonly Edge[];
}

type Membership = (cell: number) => boolean;

const holderOf = ({ holders }: Land, cell: number): number => holders[cell] ?? WATER;

function following({ lattice }: Land, { cell, side }: Edge, holds: Membership): Edge {
  const ahead = lattice.beyond(cell, side + 1);
  return holds(ahead)
    ? { cell: ahead, side: (side + SIDES - 1) % SIDES }
    : { cell, side: (side + 1) % SIDES };
}

function ringsRound(land: Land, cells: readonly number[], holds: Membership): Edge[][] {
  const walked = new Set<number>();
  const keyOf = ({ cell, side }: Edge): number => cell * SIDES + side;
  const starts = cells
    .flatMap((cell) => land.lattice.steps.map((_, side) => ({ cell, side })))
    .filter(({ cell, side }) => !holds(land.lattice.beyond(cell, side)));
  return starts.flatMap((start) => {
    const ring: Edge[] = [];
    for (let edge = start; !walked.has(keyOf(edge)); edge = following(land, edge, holds)) {
      walked.add(keyOf(edge));
      ring.push(edge);
    }
    return ring.length > 0 ? [ring] : [];
  });
}

function runsOf(land: Land, ring: readonly Edge[]): Run[] {
  const runs: (Run & { edges: Edge[] })[] = [];
  for (const edge of ring) {
    const inside = holderOf(land, edge.cell);
    const outside = holderOf(land, land.lattice.beyond(edge.cell, edge.side));
    const last = runs.at(-1);
    if (last?.inside === inside && last.outside === outside) last.edges.push(edge);
    else runs.push({ inside, outside, edges: [edge] });
  }
  const [first, last] = [runs[0], runs.at(-1)];
  if (!first || !last || first === last) return runs;
  const startedMidway = first.inside === last.inside && first.outside === last.outside;
  return startedMidway ? [{ ...first, edges: [...last.edges, ...first.edges] }, ...runs.slice(1, -1)] : runs;
}

export function cellsWhere({ holders }: Land, wanted: (holder: number) => boolean): number[] {
  return [...holders.entries()].filter(([, holder]) => wanted(holder)).map(([cell]) => cell);
}

/** The outer coast and the shore of each lake, as rings of runs. */
export function coastRuns(land: Land): Run[][] {
  const dry = cellsWhere(land, (holder) => holder !== WATER);
  const rings = ringsRound(land, dry, (cell) => holderOf(land, cell) !== WATER);
  return rings.map((ring) => runsOf(land, ring));
}

/** Each border between two regions, or between a region and mountains, once. */
export function inlandRuns(land: Land): Run[] {
  return land.regions
    .flatMap((cells, region) => ringsRound(land, cells, (cell) => holderOf(land, cell) === region))
    .flatMap((ring) => runsOf(land, ring))
    .filter(({ inside, outside }) => outside !== WATER && outside < inside);
}
