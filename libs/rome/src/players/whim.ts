import { type Dice, pick } from '@annales/engine';
import type { Campaign, Province } from '../campaign/campaign';
import type { RomeCommand } from '../campaign/commands';

export interface Turn {
  readonly campaign: Campaign;
  readonly faction: string;
  readonly provinces: readonly Province[];
  readonly dice: Dice;
}

/** Thinks of one order of its kind, which may turn out not to be legal. */
export type Whim = (turn: Turn) => RomeCommand | undefined;

export type WeightedWhim = readonly [whim: Whim, weight: number];

export function pickIfAny<Item>(dice: Dice, items: readonly Item[]): Item | undefined {
  return items.length > 0 ? pick(dice, items) : undefined;
}
