import type { Dice } from '@annales/engine';
import type { Point } from '../../plate/line';
import { MOUNTAINS, WATER, type Land } from '../land/land';
import { noiseFrom } from '../noise';
import type { Pen } from './pen';
import { cellsWhere } from './runs';

/** A little drawing that stands on the land. Only peaks mean anything: they fill the ground that is out of play. */
export interface Feature {
  readonly kind: 'peak' | 'hill' | 'tree';
  readonly at: Point;
  /** About 1. */
  readonly size: number;
}

const COUNTRY = { grain: 130, woodedAbove: 0.33, hillyBelow: -0.36 };
/** Where the trees of a cell stand, far enough apart not to overlap. */
const COPSE: readonly Point[] = [
  { x: -7, y: -11 },
  { x: 7, y: -9 },
  { x: -13, y: 2 },
  { x: 0, y: 1 },
  { x: 13, y: 3 },
  { x: -6, y: 13 },
  { x: 7, y: 14 },
];
const TREE_CHANCE = 0.7;
const SCATTER = { peak: 7, hill: 14, tree: 4 };
/** Half the room that a token and its name need. */
const CLEARING = { across: 42, down: 28, drop: 10 };

function scatter(kind: Feature['kind'], { x, y }: Point, size: number, dice: Dice): Feature {
  const stray = (): number => (dice.fraction() - 0.5) * SCATTER[kind];
  return { kind, at: { x: x + stray(), y: y + stray() }, size: size * (0.85 + 0.3 * dice.fraction()) };
}

/** A great peak on each cell, and a lesser one between each two. */
function peaksOf(land: Land, pen: Pen, dice: Dice): Feature[] {
  return cellsWhere(land, (holder) => holder === MOUNTAINS).flatMap((cell) => {
    const later = land.lattice.around(cell).filter((next) => next > cell && land.holders[next] === MOUNTAINS);
    const lesser = later.map((next) => scatter('peak', pen.spot(cell, next), 0.68, dice));
    return [scatter('peak', pen.spot(cell), 1.05, dice), ...lesser];
  });
}

function hides({ at }: Feature, label: Point): boolean {
  return (
    Math.abs(at.x - label.x) < CLEARING.across && Math.abs(at.y - label.y - CLEARING.drop) < CLEARING.down
  );
}

/** Sorted from the top down, so that nearer things are drawn over farther ones. */
export function sceneryOf(land: Land, pen: Pen, labels: readonly Point[], dice: Dice): Feature[] {
  const country = noiseFrom(dice, COUNTRY.grain);

  function featuresOn(cell: number): Feature[] {
    if (land.lattice.around(cell).some((next) => land.holders[next] === WATER)) return [];
    const spot = pen.spot(cell);
    if (country(spot) < COUNTRY.hillyBelow) return [scatter('hill', spot, 1, dice)];
    if (country(spot) < COUNTRY.woodedAbove) return [];
    const trees = COPSE.filter(() => dice.fraction() < TREE_CHANCE);
    return trees.map(({ x, y }) => scatter('tree', { x: spot.x + x, y: spot.y + y }, 1, dice));
  }

  const lowland = labels.flatMap((label, region) =>
    (land.regions[region] ?? []).flatMap(featuresOn).filter((feature) => !hides(feature, label)),
  );
  return [...lowland, ...peaksOf(land, pen, dice)].sort((one, other) => one.at.y - other.at.y);
}
