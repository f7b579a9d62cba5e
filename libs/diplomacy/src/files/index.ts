export { type AdjudicatedCase, type AdjudicatedStep, adjudicateCases } from './cases';
export { readPosition, writePosition, writeUnits, type WrittenPosition } from './notation';
export { shaped, WRITTEN_POSITION } from './shapes';
export { SavedGameWriter } from './write-saved-game';
export { boardFrom } from './map/board-from';
export type { MapFile } from './map/map-file';
export { type MapReading, readMap } from './map/read-map';
export { mapFileOf, mapText } from './map/write-map';
