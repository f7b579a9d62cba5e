import ancientRegions from './maps/ancient/regions.json';
import type { Region } from './region';

export type { Region } from './region';

/** Europe and the Mediterranean in 200 BC. */
export const ANCIENT_REGIONS: readonly Region[] = ancientRegions;
