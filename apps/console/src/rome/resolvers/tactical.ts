import { attributesFor, mindFor, SOLDIERS_A_FIGURE } from '@annales/rome/tactical';
import { MIND_NAMES } from '../../arena/wording';
import type { NotesOn } from '../units/unit-card';
import { kitWithoutAbilities } from './ordinary';

const figureNotes: NotesOn = (unit) => {
  const { health, armour, strength, skill } = attributesFor(unit, 1);
  const attributes = `health ${health}, armour ${armour}, strength ${strength} and skill ${skill}`;
  return [
    {
      name: `Fights as ${MIND_NAMES[mindFor(unit)]}`,
      description: `A figure of ${SOLDIERS_A_FIGURE} men has ${attributes}.`,
    },
  ];
};

/** Abilities count for nothing on the grid, so the cards tell of a unit's figures instead. */
export const TACTICAL_KIT = kitWithoutAbilities(figureNotes);
