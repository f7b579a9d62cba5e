import type { Dice } from '@annales/engine';
import type { Point } from '../../plate/line';
import type { Lattice } from './lattice';

/** The first cell weighs as much as this many more, so that a patch hugs the land and does not bud from it. */
const ANCHOR = 2;

export interface PatchPlan {
  readonly cells: number;
  /** How many times longer than wide it tries to be. */
  readonly stretch: number;
}

interface Candidate {
  readonly cell: number;
  readonly at: Point;
}

/** The cost of a step away from a patch's middle, which is least along a heading that the dice choose. */
function costsFor(stretch: number, dice: Dice): (from: Point, to: Point) => number {
  const heading = { x: dice.fraction() - 0.5, y: dice.fraction() - 0.5 };
  return (from, to) => {
    const along = (to.x - from.x) * heading.x + (to.y - from.y) * heading.y;
    const aside = ((to.x - from.x) * heading.y - (to.y - from.y) * heading.x) * stretch;
    return along * along + aside * aside;
  };
}

function takeCheapest(candidates: Candidate[], costOf: (at: Point) => number): Candidate | undefined {
  const costs = candidates.map(({ at }) => costOf(at));
  return candidates.splice(costs.indexOf(Math.min(...costs)), 1)[0];
}

/** Gathers free cells round `start`, in one piece. It comes out smaller than planned if it is hemmed in. */
export function growPatch(
  lattice: Lattice,
  isFree: (cell: number) => boolean,
  start: number,
  plan: PatchPlan,
  dice: Dice,
): number[] {
  const cost = costsFor(plan.stretch, dice);
  const patch: number[] = [];
  const met = [start];
  const middle = { ...lattice.centreOf(start) };
  const candidates: Candidate[] = [{ cell: start, at: lattice.centreOf(start) }];
  while (patch.length < plan.cells) {
    const next = takeCheapest(candidates, (at) => cost(middle, at));
    if (!next) break;
    patch.push(next.cell);
    middle.x += (next.at.x - middle.x) / (patch.length + ANCHOR);
    middle.y += (next.at.y - middle.y) / (patch.length + ANCHOR);
    for (const cell of lattice.around(next.cell)) {
      if (!isFree(cell) || met.includes(cell)) continue;
      met.push(cell);
      candidates.push({ cell, at: lattice.centreOf(cell) });
    }
  }
  return patch;
}
