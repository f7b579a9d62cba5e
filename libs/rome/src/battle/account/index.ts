export { abilitiesOf, ABILITY_NOTES } from './ability-notes';
export { type Armies, armiesAfter, armiesAtStart } from './armies';
export { type FinalFate, finalFates } from './fates';
export { type Labeller, labellerFor } from './labels';
export { type Happening, type HappeningKind, tell, tellEnding } from './tell';
export { decimal, type Working, workingLine } from './working';
