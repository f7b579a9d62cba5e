import type { Line } from '@annales/atlas';
import { geoGraticule } from 'd3-geo';
import type { LonLat, MapDefinition } from '../definition';
import type { Grid } from '../geometry/grid';
import { coverage, filled, stroked } from '../geometry/raster';
import { CROPS } from './crops';
import { Projection } from './projection';
import { heightsOf } from './relief';
import { coastsOf, lakesOf, riversOf } from './waters';

/** Wide enough that no two cells touch across it. */
const STRAIT_WIDTH = 2.2;

/** The real world, as it falls on one plate. */
export interface Survey {
  readonly projection: Projection;
  readonly coasts: readonly Line[];
  readonly straits: readonly Line[];
  readonly lakes: readonly Line[];
  readonly rivers: readonly Line[];
  readonly graticule: readonly Line[];
  readonly heights: Grid;
  /** How much of each cell is dry, with `zoom` cells to a pixel. */
  readonly landAt: (zoom: number) => Grid;
}

export async function survey(map: MapDefinition, courses: readonly LonLat[][]): Promise<Survey> {
  const { relief = 'west', exaggeration = 1 } = map;
  const projection = new Projection(map);
  const heights = await heightsOf(map, projection, CROPS[relief]);
  const coasts = coastsOf(projection);
  const straits = courses.map((course) => course.map((place) => projection.pointOf(place)));
  return {
    projection,
    coasts,
    straits,
    lakes: lakesOf(projection),
    rivers: riversOf(projection),
    graticule: projection.linesOf(geoGraticule().precision(0.5)()),
    heights: heights.map((metres) => metres * exaggeration),
    landAt: (zoom) => coverage(map, filled(coasts) + stroked(straits, STRAIT_WIDTH, 'black'), zoom),
  };
}
