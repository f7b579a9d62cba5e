export { generateRegions } from './generate-regions';
export { REGION_COUNTS } from './land/land';
