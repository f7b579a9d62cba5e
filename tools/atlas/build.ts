import {
  packLine,
  type Line,
  type Passages,
  type Plate,
  type Point,
  type Region,
  type Waters,
} from '@annales/atlas';
import type { LonLat, MapDefinition } from './definition';
import { survey } from './earth/survey';
import type { Grid } from './geometry/grid';
import { densify, simplify, smooth } from './geometry/lines';
import { coverage, stroked } from './geometry/raster';
import { paintGround } from './paint/ground';
import { divide } from './regions/divide';
import { bordersOf, shoresOf } from './regions/edges';
import { graphOf } from './regions/graph';
import { placeLabels } from './regions/labels';
import { passagesOf } from './regions/passages';
import { divideSeas, overlay } from './regions/seas';
import { locate } from './regions/sites';
import { terrainCost } from './regions/terrain';
import type { Table } from './table/table';

export interface BuiltMap {
  readonly regions: readonly Region[];
  readonly plate: Plate;
  /** Only for a map with seas. */
  readonly passages?: Passages;
  readonly ground: Buffer;
}

/** Wide enough that no sea leaks through it. */
const BRIDGE_WIDTH = 5;

const toTenth = (value: number): number => Math.round(value * 10) / 10;

/** Rivers and lakes come from coarser data than the coast, and would show their corners. */
const soften = (line: Line): Line => simplify(smooth(densify(line, 1.5), 2), 0.12);

function bridged(land: Grid, bridges: readonly Line[]): Grid {
  const decks = coverage(land, stroked(bridges, BRIDGE_WIDTH, 'white'));
  return land.map((dry, x, y) => Math.round(Math.max(dry, decks.at(x, y))));
}

export async function build(map: MapDefinition, table: Table): Promise<BuiltMap> {
  const world = await survey(map, table.straits);
  const pointOf = (place: LonLat): Point => world.projection.pointOf(place);
  const spotOf = (place: LonLat): Point => ({ x: toTenth(pointOf(place).x), y: toTenth(pointOf(place).y) });

  const bridges = table.bridges.map((course) => course.map(pointOf));
  const land = bridged(world.landAt(1), bridges);
  const { grown, dry, whole } = divide(table, { land, pointOf, cost: terrainCost(world, map.growth) });
  const seas = divideSeas(table, { land, pointOf, margin: map.margin });
  const withSeas = (owners: Grid): Grid => overlay(owners, seas.grown);
  const inPlay = [...table.regions, ...table.seas];
  const regions = graphOf({ ...table, regions: inPlay }, withSeas(grown), map.shortestBorder);
  const ids = regions.map(({ id }) => id);
  const owners = withSeas(dry);
  const fixed = locate(table.labels, { regions: inPlay, owners, spotOf });
  const crossings = table.crossings.map(({ from, via, to }) => ({
    from: spotOf(from),
    via: spotOf(via),
    to: spotOf(to),
  }));
  const landmarks = crossings.flatMap(({ from, via, to }) => [from, via, to]);

  const plate: Plate = {
    width: map.width,
    height: map.height,
    margin: map.margin,
    compass: { at: map.compass, north: toTenth(world.projection.northAt(map.compass)) },
    legend: map.legend,
    labels: placeLabels(inPlay, { land, owners, margin: map.margin, landmarks, fixed }),
    crossings,
    lettering: table.lettering.map((lettering) => ({ ...lettering, at: spotOf(lettering.at) })),
    borders: bordersOf(whole, ids),
    coasts: world.coasts.map((coast) => shoresOf(coast, whole, ids)),
    straits: world.straits.map(packLine),
    lakes: world.lakes.map(soften).map(packLine),
    rivers: world.rivers.map(soften).map(packLine),
    graticule: world.graticule.map(soften).map(packLine),
  };
  const waters: Waters = {
    seas: table.seas.map(({ id }) => id),
    borders: bordersOf(seas.whole, ids, 'sea'),
    bridges: bridges.map(packLine),
    coasts: locate(table.coasts, { regions: inPlay, owners, spotOf }),
  };
  const ground = await paintGround(world);
  if (table.seas.length === 0) return { regions, plate, ground };

  const passages = passagesOf({
    regions,
    seas: waters.seas,
    // Lands run on over lagoons that no sea reaches, so that a border which ends in one still finds the shore.
    owners: overlay(seas.grown, whole),
    crossings: table.crossings.map(({ link }) => link),
  });
  return { regions, plate: { ...plate, waters }, passages, ground };
}
