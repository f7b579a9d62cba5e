import ancientRegions from './maps/ancient/regions.json';
import europeRegions from './maps/europe/regions.json';
import type { Region } from './region';

export type { Passage, Passages } from './passages';
export { distance, packLine, pathOf, unpackLine, type Line, type Point } from './plate/line';
export { encloses, outlineOf } from './plate/outline';
export type { Border, Box, Crossing, Label, Lettering, Plate, SeaPlate, Shore, Waters } from './plate/plate';
export { reachFrom } from './reach';
export type { Region } from './region';

/** Europe and the Mediterranean in 200 BC. */
export const ANCIENT_REGIONS: readonly Region[] = ancientRegions;

/** The lands and seas of the Diplomacy board. Neighbours touch, whether or not a unit could pass between them. */
export const EUROPE_REGIONS: readonly Region[] = europeRegions;
