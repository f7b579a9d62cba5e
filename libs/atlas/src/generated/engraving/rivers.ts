import { pick, shuffle, type Dice } from '@annales/engine';
import { distance, type Line } from '../../plate/line';
import { WATER, type Land } from '../land/land';
import { CELL } from '../land/lattice';
import type { Pen } from './pen';
import { cellsWhere } from './runs';

const REGIONS_PER_RIVER = 4;
const LEAST_CELLS = 4;

/** For each cell that a river could flow from, the steps to the nearest water. */
function stepsToWater(land: Land): Map<number, number> {
  const steps = new Map(cellsWhere(land, (holder) => holder === WATER).map((cell) => [cell, 0]));
  for (const [cell, taken] of steps) {
    for (const next of land.lattice.around(cell)) {
      if (!steps.has(next) && (land.holders[next] ?? WATER) >= 0) steps.set(next, taken + 1);
    }
  }
  return steps;
}

function courseFrom(source: number, land: Land, steps: ReadonlyMap<number, number>, dice: Dice): number[] {
  const course = [source];
  let cell = source;
  for (let left = (steps.get(source) ?? 0) - 1; left >= 0; left--) {
    const lower = land.lattice.around(cell).filter((next) => steps.get(next) === left);
    cell = pick(dice, lower);
    course.push(cell);
  }
  return course;
}

/** A course ends in the middle of a cell of water, so it is cut where it comes closest to the coast. */
function endAt(coast: Line, river: Line): Line {
  const end = river.at(-1) ?? { x: 0, y: 0 };
  const near = coast.filter((point) => distance(point, end) < 2 * CELL);
  const meetings = river.flatMap((point, index) =>
    near.map((mouth) => ({ index, mouth, gap: distance(point, mouth) })),
  );
  const { index, mouth } = meetings.reduce((best, other) => (other.gap < best.gap ? other : best));
  return [...river.slice(0, index), mouth];
}

/** Rivers are ornament: they part no regions. */
export function riversOf(land: Land, pen: Pen, coast: Line, dice: Dice): Line[] {
  const steps = stepsToWater(land);
  const inland = [...steps].filter(([, taken]) => taken >= LEAST_CELLS).map(([cell]) => cell);
  const sources = shuffle(dice, inland).slice(0, Math.ceil(land.regions.length / REGIONS_PER_RIVER));
  const drained = new Set<number>();
  return sources.flatMap((source) => {
    const course = courseFrom(source, land, steps, dice);
    if (course.some((cell) => drained.has(cell))) return [];
    for (const cell of course.flatMap((cell) => land.lattice.around(cell))) drained.add(cell);
    return [endAt(coast, pen.river(course))];
  });
}
