import type { Box, Point } from '@annales/atlas';
import type { CROPS } from './earth/crops';

export type LonLat = [longitude: number, latitude: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A conformal conic, seen through a weak lens that enlarges the crowded middle. */
export interface ProjectionSettings {
  readonly parallels: [number, number];
  readonly meridian: number;
  readonly scale: number;
  /** The place under the middle of the lens, and where that falls on the plate. */
  readonly focus: LonLat;
  readonly focusAt: Point;
  /** In pixels. The smaller it is, the more the edges shrink. */
  readonly lensRadius: number;
}

/** What slows a growing region, so that its borders come to rest on ridges and rivers. Flat land costs 1. */
export interface GrowthSettings {
  /** The slope, in metres a pixel, that adds 1 to the cost. */
  readonly slope: number;
  readonly river: number;
  /** How far noise bends the borders. */
  readonly wobble: number;
}

export interface MapDefinition extends Size {
  /** Names the folder of its table, and that of its output. */
  readonly id: string;
  readonly margin: number;
  readonly compass: Point;
  readonly legend?: Box;
  /** The crop that holds its heights, if not `west`. */
  readonly relief?: keyof typeof CROPS;
  /** Multiplies the heights. On a map of a small area, hills would otherwise be too gentle to show. */
  readonly exaggeration?: number;
  readonly projection: ProjectionSettings;
  readonly growth: GrowthSettings;
  /** Regions that share fewer cell sides than this only meet at a corner, and are not neighbours. */
  readonly shortestBorder: number;
}
