import { diceFromSeed } from '@annales/engine';
import type { Line, Point } from '../../plate/line';
import type { Lettering } from '../../plate/plate';
import { raiseLand } from '../land/land';
import { labelSpot } from './label-spots';
import { layOut, type Layout } from './layout';
import { Pen } from './pen';
import { riversOf } from './rivers';
import { coastRuns, inlandRuns, type Run } from './runs';
import { sceneryOf, type Feature } from './scenery';
import { seaNames } from './sea-names';

export interface Stroke extends Run {
  readonly line: Line;
}

/** A drawn land, before it is trimmed to its sheet. Regions go by their numbers. */
export interface Draft {
  readonly layout: Layout;
  readonly coasts: readonly (readonly Stroke[])[];
  readonly inland: readonly Stroke[];
  readonly labels: readonly Point[];
  readonly rivers: readonly Line[];
  readonly scenery: readonly Feature[];
  readonly lettering: readonly Lettering[];
}

function edgesOf(count: number, strokes: readonly Stroke[]): Line[] {
  const edges = Array.from({ length: count }, (): Point[] => []);
  for (const { inside, outside, line } of strokes) {
    edges[inside]?.push(...line);
    edges[outside]?.push(...line);
  }
  return edges;
}

export function draft(seed: string, count: number): Draft {
  const land = raiseLand(seed, count);
  const dice = diceFromSeed(`plate ${count} ${seed}`);
  const pen = new Pen(land.lattice, dice);
  const coasts = coastRuns(land).map((ring) => ring.map((run) => ({ ...run, line: pen.shore(run) })));
  const inland = inlandRuns(land).map((run) => ({ ...run, line: pen.border(run) }));
  const rings = coasts.map((ring) => ring.flatMap(({ line }) => line));
  const edges = edgesOf(count, [...coasts.flat(), ...inland]);
  const labels = edges.map((edge, region) => labelSpot(land, pen, region, edge));
  const layout = layOut(rings.flat());
  return {
    layout,
    coasts,
    inland,
    labels,
    rivers: riversOf(land, pen, rings.flat(), dice),
    scenery: sceneryOf(land, pen, labels, dice),
    lettering: seaNames(layout, rings, dice),
  };
}
