import { NOBODY, type Grid } from '../geometry/grid';
import { march } from '../geometry/march';
import type { Table } from '../table/table';
import type { Country } from './divide';
import { isUnderFrame } from './label-options';
import { plant } from './plant';

/** How far seas run on past the coast: enough that no gap shows, yet their edge still follows it. */
const LAND_REACH = 2.5;

/** Each grid holds, for every cell, the index of a sea or `NOBODY`. Seas are counted after the regions on land. */
export interface SeaDivision {
  /** The water in view. Only here do seas gain neighbours. */
  readonly grown: Grid;
  /** The same, with the shore. */
  readonly whole: Grid;
}

export function divideSeas(
  table: Pick<Table, 'regions' | 'seas'>,
  { land, pointOf, margin }: Omit<Country, 'cost'> & { margin: number },
): SeaDivision {
  const water = land.map((dry, x, y) => (dry || isUnderFrame({ x, y }, { land, margin }) ? 0 : 1));
  const seeds = plant(table.seas, water, pointOf, 'on land');
  const grown = march(seeds, (x, y) => (water.at(x, y) ? 1 : Infinity)).map((sea) =>
    sea === NOBODY ? NOBODY : table.regions.length + sea,
  );
  return { grown, whole: march(grown, () => 1, LAND_REACH) };
}

/** The owners of land and sea on one grid. */
export function overlay(land: Grid, seas: Grid): Grid {
  return land.map((owner, x, y) => (owner === NOBODY ? seas.at(x, y) : owner));
}
