export { generatePlate, type GeneratedPlate } from './generate-plate';
export { generateRegions } from './generate-regions';
export { REGION_COUNTS } from './land/land';
export { noiseFrom, type Noise } from './noise';
export type { Feature } from './engraving/scenery';
