export { type AdjudicatedCase, type AdjudicatedStep, adjudicateCases } from './cases';
export { readPosition, writePosition, writeUnits, type WrittenPosition } from './notation';
export { SavedGameWriter } from './write-saved-game';
