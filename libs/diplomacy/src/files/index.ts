export { type AdjudicatedCase, type AdjudicatedStep, adjudicateCases } from './cases';
export { readPosition, writePosition, writeUnits } from './notation';
export { shaped, WRITTEN_POSITION } from './shapes';
export { SavedGameWriter } from './write-saved-game';
export type { MapFile } from './map/map-file';
export { readMap } from './map/read-map';
export { mapFileOf, mapText } from './map/write-map';
