import { legionaryEagle } from './abilities/legionary-eagle';
import { add, type Influence } from './influence';

export const VERY_HIGH_TAX_MORALE = -1;
const LOST_EAGLES_TO_A_POINT = 5;
const LEAST_MORALE_FROM_LOST_EAGLES = 1;

export const veryHighTax: Influence = ({ army }) =>
  army.veryHighTax ? [add('very-high-tax', 'morale', VERY_HIGH_TAX_MORALE)] : [];

export function moraleCostOf(eagles: number): number {
  return eagles / LOST_EAGLES_TO_A_POINT;
}

/** They take only what is left above 1 once every other addition is in. */
export const lostEagles: Influence = (situation) => {
  const others = [...legionaryEagle(situation), ...veryHighTax(situation)];
  const morale = others.reduce((total, { amount }) => total + amount, situation.unit.morale);
  const penalty = Math.min(moraleCostOf(situation.army.lostEagles), morale - LEAST_MORALE_FROM_LOST_EAGLES);
  return penalty > 0 ? [add('lost-eagles', 'morale', -penalty)] : [];
};
