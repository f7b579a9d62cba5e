import { packLine, type Line, type Plate, type Point, type Region } from '@annales/atlas';
import type { LonLat, MapDefinition } from './definition';
import { survey } from './earth/survey';
import { densify, simplify, smooth } from './geometry/lines';
import { paintGround } from './paint/ground';
import { divide } from './regions/divide';
import { bordersOf, shoresOf } from './regions/edges';
import { graphOf } from './regions/graph';
import { placeLabels } from './regions/labels';
import { terrainCost } from './regions/terrain';
import type { Table } from './table/table';

export interface BuiltMap {
  readonly regions: readonly Region[];
  readonly plate: Plate;
  readonly ground: Buffer;
}

const toTenth = (value: number): number => Math.round(value * 10) / 10;

/** Rivers and lakes come from coarser data than the coast, and would show their corners. */
const soften = (line: Line): Line => simplify(smooth(densify(line, 1.5), 2), 0.12);

export async function build(map: MapDefinition, table: Table): Promise<BuiltMap> {
  const world = await survey(map, table.straits);
  const pointOf = (place: LonLat): Point => world.projection.pointOf(place);
  const spotOf = (place: LonLat): Point => ({ x: toTenth(pointOf(place).x), y: toTenth(pointOf(place).y) });

  const land = world.landAt(1).map(Math.round);
  const { grown, dry, whole } = divide(table, { land, pointOf, cost: terrainCost(world, map.growth) });
  const regions = graphOf(table, grown, map.shortestBorder);
  const ids = regions.map(({ id }) => id);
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
    labels: placeLabels(table.regions, { land, owners: dry, margin: map.margin, landmarks }),
    crossings,
    lettering: table.lettering.map((lettering) => ({ ...lettering, at: spotOf(lettering.at) })),
    borders: bordersOf(whole, ids),
    coasts: world.coasts.map((coast) => shoresOf(coast, whole, ids)),
    straits: world.straits.map(packLine),
    lakes: world.lakes.map(soften).map(packLine),
    rivers: world.rivers.map(soften).map(packLine),
    graticule: world.graticule.map(soften).map(packLine),
  };
  return { regions, plate, ground: await paintGround(world) };
}
