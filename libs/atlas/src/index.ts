import ancientRegions from './maps/ancient/regions.json';
import type { Region } from './region';

export { distance, packLine, pathOf, unpackLine, type Line, type Point } from './plate/line';
export { encloses, outlineOf } from './plate/outline';
export type { Border, Crossing, Label, Lettering, Plate, Shore } from './plate/plate';
export { reachFrom } from './reach';
export type { Region } from './region';

/** Europe and the Mediterranean in 200 BC. */
export const ANCIENT_REGIONS: readonly Region[] = ancientRegions;
