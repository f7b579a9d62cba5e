import { distance, type Passage, type Passages, type Point, type Region, type Waters } from '@annales/atlas';
import type { Grid } from '../geometry/grid';
import { partingSides } from '../geometry/trace';
import type { Link } from '../table/table';

export interface Chart extends Pick<Waters, 'seas' | 'coasts'> {
  readonly regions: readonly Region[];
  /** For every cell, the index of its land or sea among the regions. */
  readonly owners: Grid;
  readonly crossings: readonly { link: Link; from: Point; to: Point }[];
}

/** The four cells that meet at a corner, as steps from it. */
const ROUND_CORNER = [
  { x: 0, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: -1 },
];

function tidy(passages: readonly Passage[]): Passage[] {
  const ordered = passages.map(([one, other]): Passage => (one < other ? [one, other] : [other, one]));
  const byKey = new Map(ordered.map((passage) => [passage.join(), passage]));
  return [...byKey].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, passage]) => passage);
}

/** Where a fleet stands if it comes to a region at some point: on a split coast, that of the nearest spot. */
function berthOf(id: string, point: Point, { coasts }: Chart): string {
  const [nearest] = coasts
    .filter(({ region }) => region === id)
    .sort((one, other) => distance(one.at, point) - distance(other.at, point));
  return nearest ? `${id}/${nearest.coast}` : id;
}

function isOnWater({ x, y }: Point, { regions, owners, seas }: Chart): boolean {
  return ROUND_CORNER.some((step) => seas.includes(regions[owners.at(x + step.x, y + step.y)]?.id ?? ''));
}

/** A fleet crosses a border only where that touches a sea, so two lands must share a shore. */
function byWater(chart: Chart): Passage[] {
  return partingSides(chart.owners).flatMap(({ left, right, from, to }): Passage[] => {
    const [one, other] = [chart.regions[left], chart.regions[right]];
    if (!other || !one?.neighbours.includes(other.id)) return [];
    const isNavigable = isOnWater(from, chart) || isOnWater(to, chart);
    return isNavigable ? [[berthOf(one.id, from, chart), berthOf(other.id, from, chart)]] : [];
  });
}

/** Which borders an army can pass, and which a fleet. Both can use a crossing. */
export function passagesOf(chart: Chart): Passages {
  const { regions, seas, crossings } = chart;
  const borders = regions.flatMap(({ id, neighbours }) => neighbours.map((other): Passage => [id, other]));
  const ferries = crossings.map(({ link: [one, other], from, to }): Passage => {
    return [berthOf(one, from, chart), berthOf(other, to, chart)];
  });
  return {
    seas,
    army: tidy(borders.filter((border) => border.every((id) => !seas.includes(id)))),
    fleet: tidy([...byWater(chart), ...ferries]),
  };
}
