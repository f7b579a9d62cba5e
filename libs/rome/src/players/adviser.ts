import { diceFromSeed, type Move } from '@annales/engine';
import type { Campaign } from '../campaign/campaign';
import type { RomeCommand } from '../campaign/commands';
import { LEVELS } from './levels';
import { strategist } from './strategist';

/** The order that the best computer player would give next in the place of the faction whose turn it is. */
export function advise(campaign: Campaign, faction: string): Move<RomeCommand> {
  const [move] = strategist(LEVELS.hard).plan(campaign, faction, diceFromSeed('adviser'));
  if (!move) throw new RangeError('A plan always holds an order.');
  return move;
}
