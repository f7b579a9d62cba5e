import { ANCIENT_REGIONS } from '@annales/atlas';
import { type Dice, shuffle } from '@annales/engine';
import { historicalHolding, type Holding } from '../content/homelands';
import type { Goal } from '../victory/goal';
import { dealtScale, historicalScale } from './scale';

/** Dealt wealth comes in lots whose normal tax is a whole number, so that equal wealth is equal income. */
const WEALTH_LOT = 20;

/**
 * Added to the weight of each province, by the seat that is dealt it. The first raids fall on those who move
 * late, and take less from wealth that is evenly spread.
 */
const LEVELLING = { first: -1500, last: 30_000 };

export interface Opening {
  readonly infantryCost: number;
  /** In the map's order. */
  readonly holdings: readonly (Holding & { readonly id: string })[];
}

const PROVINCE_IDS = ANCIENT_REGIONS.map(({ id }) => id);

export function historicalOpening(goal: Goal): Opening {
  const { infantryCost, shareOfWealth } = historicalScale(goal);
  const holdings = PROVINCE_IDS.map((id) => {
    const holding = historicalHolding(id);
    return { id, ...holding, wealth: Math.round(holding.wealth * shareOfWealth) };
  });
  return { infantryCost, holdings };
}

/** Nobody starts with an army: with one, the first seat wins nine games in ten. */
export function dealtOpening(goal: Goal, seats: readonly string[], dice: Dice): Opening {
  const { infantryCost, wealthEach } = dealtScale(goal, seats.length);
  const deck = shuffle(dice, PROVINCE_IDS);
  // The deal begins with the last seat, so that the odd provinces go to those who move late.
  const holdings = seats.toReversed().flatMap((owner, seat) => {
    const hand = deck.filter((_id, card) => card % seats.length === seat);
    const levelling = LEVELLING.last - ((LEVELLING.last - LEVELLING.first) * seat) / (seats.length - 1);
    return shareOut(wealthEach, hand, levelling).map(({ id, wealth }) => ({
      id,
      owner,
      wealth,
      garrison: [],
    }));
  });
  holdings.sort((a, b) => PROVINCE_IDS.indexOf(a.id) - PROVINCE_IDS.indexOf(b.id));
  return { infantryCost, holdings };
}

/** Divides a sum, without remainder, by how rich the provinces were in history. */
function shareOut(
  total: number,
  provinces: readonly string[],
  levelling: number,
): { id: string; wealth: number }[] {
  const weightOf = (id: string): number => historicalHolding(id).wealth + Math.round(levelling);
  let lotsLeft = total / WEALTH_LOT;
  let weightLeft = provinces.reduce((sum, id) => sum + weightOf(id), 0);
  return provinces.map((id) => {
    const weight = weightOf(id);
    const lots = Math.round((lotsLeft * weight) / weightLeft);
    lotsLeft -= lots;
    weightLeft -= weight;
    return { id, wealth: lots * WEALTH_LOT };
  });
}
