import type { UnitStatistics } from '../../../content/unit-type';
import { add, type Influence } from '../influence';

const EAGLE_MORALE = 1;

export function carriesEagle(unit: UnitStatistics): boolean {
  return unit.abilities.includes('legionary-eagle');
}

/** Once, for the whole army and the whole battle, however many legions there are and whatever befalls them. */
export const legionaryEagle: Influence = ({ army }) =>
  army.units.some(carriesEagle) ? [add('legionary-eagle', 'morale', EAGLE_MORALE)] : [];
