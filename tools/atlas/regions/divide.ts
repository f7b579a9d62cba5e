import type { Point } from '@annales/atlas';
import type { LonLat } from '../definition';
import { Grid, NOBODY } from '../geometry/grid';
import { march, SIDES, type Cost } from '../geometry/march';
import type { Table } from '../table/table';
import { plant } from './plant';

/** How far regions run on past the coast: beyond the widest stroke that is drawn along their edge. */
const SEA_REACH = 12;

export interface Country {
  /** 1 on land, 0 at sea. */
  readonly land: Grid;
  readonly cost: Cost;
  readonly pointOf: (place: LonLat) => Point;
}

/** Each grid holds, for every cell, the index of a region in the table, or `NOBODY`. */
export interface Division {
  /** The land that grew from anchors. Only here do regions become neighbours. */
  readonly grown: Grid;
  /** The same, with the islets. */
  readonly dry: Grid;
  /** The same, with the coastal waters. */
  readonly whole: Grid;
}

export function divide(table: Pick<Table, 'regions' | 'wilderness'>, country: Country): Division {
  const { land, cost, pointOf } = country;
  const seeds = plant([...table.regions, ...table.wilderness], land, pointOf, 'at sea');
  const grown = march(seeds, (x, y, owner) => (land.at(x, y) ? cost(x, y, owner) : Infinity));
  const dry = withIslets(grown, land);
  const whole = march(dry, () => 1, SEA_REACH);
  const inPlay = (owner: number): number => (owner < table.regions.length ? owner : NOBODY);
  return { grown: grown.map(inPlay), dry: dry.map(inPlay), whole: whole.map(inPlay) };
}

/** An island with no anchor goes whole to the nearest shore. */
function withIslets(grown: Grid, land: Grid): Grid {
  const nearest = march(grown, () => 1);
  const owners = grown.map((owner) => owner);
  const isUnclaimed = ({ x, y }: Point): boolean => land.at(x, y) === 1 && owners.at(x, y) === NOBODY;

  nearest.forEach((owner, x, y) => {
    const pending = [{ x, y }];
    for (let cell = pending.pop(); cell; cell = pending.pop()) {
      if (!isUnclaimed(cell)) continue;
      owners.set(cell.x, cell.y, owner);
      for (const side of SIDES) pending.push({ x: cell.x + side.x, y: cell.y + side.y });
    }
  });
  return owners;
}
