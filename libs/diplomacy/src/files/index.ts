export { type AdjudicatedCase, type AdjudicatedStep, adjudicateCases } from './cases';
export { readPosition, writePosition, writeUnits, type WrittenPosition } from './notation';
export { shaped, WRITTEN_POSITION } from './shapes';
export { SavedGameWriter } from './write-saved-game';
