import { historicalHolding } from '../../content/homelands';
import type { Land } from './lands';
import type { Survey } from './survey';

/** From the historical start, factions are slow to turn on each other until this turn. */
export const OPENING_YEARS = 12;
/** In might, as the campaign opens. It falls evenly to nothing. */
const PRICE_OF_WAR = 9;

/** In gold: what a player puts against making an enemy early. Winning back its homeland makes none. */
export function priceOfWar({ campaign, own, priceOfMight }: Survey, target: Land): number {
  const { start, turn, seats } = campaign;
  if (start !== 'historical' || turn >= OPENING_YEARS || !seats.includes(target.owner)) return 0;
  if (historicalHolding(target.id).owner === own.faction) return 0;
  return PRICE_OF_WAR * priceOfMight * (1 - turn / OPENING_YEARS);
}
