import type { Passage, Passages, Point, Region } from '@annales/atlas';
import type { Grid } from '../geometry/grid';
import { partingSides } from '../geometry/trace';

export interface Chart {
  readonly regions: readonly Region[];
  readonly seas: readonly string[];
  /** For every cell, the index of its land or sea among the regions. */
  readonly owners: Grid;
  readonly crossings: readonly Passage[];
}

/** The four cells that meet at a corner, as steps from it. */
const ROUND_CORNER = [
  { x: 0, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: -1 },
];

function isOnWater({ x, y }: Point, { regions, owners, seas }: Chart): boolean {
  return ROUND_CORNER.some((step) => seas.includes(regions[owners.at(x + step.x, y + step.y)]?.id ?? ''));
}

/** The pairs whose border touches a sea. Two lands are among them only if they share a shore. */
function wetBorders(chart: Chart): Passage[] {
  const idOf = (owner: number): string => chart.regions[owner]?.id ?? '';
  return partingSides(chart.owners)
    .filter(({ from, to }) => isOnWater(from, chart) || isOnWater(to, chart))
    .map(({ left, right }) => [idOf(left), idOf(right)]);
}

/** Which neighbours an army can pass between, and which a fleet. Both can use a crossing. */
export function passagesOf(chart: Chart): Passages {
  const { regions, seas, crossings } = chart;
  const navigable = new Set([...wetBorders(chart), ...crossings].map((pair) => pair.toSorted().join()));
  const pairs = regions.flatMap(({ id, neighbours }) =>
    neighbours.filter((other) => id < other).map((other): Passage => [id, other]),
  );
  return {
    seas,
    army: pairs.filter((pair) => pair.every((id) => !seas.includes(id))),
    fleet: pairs.filter((pair) => navigable.has(pair.join())),
  };
}
