import {
  basicGoalsIn,
  type Campaign,
  factionOf,
  incomeOf,
  provincesOf,
  rosterOf,
  TRAINING_SLOTS,
  TREASURY_GOAL,
} from '@annales/rome';

export interface Unspent {
  readonly gold: number;
  readonly freeSlots: number;
  /** The richest that has a free slot. */
  readonly province: string;
}

/** Less than this share of a year's income is small change. */
const WORTH_A_WARNING = 0.5;
/** Nobody comes by this share of the Treasury goal through forgetting to recruit. */
const PLAINLY_SAVING = 0.2;

export function goldCanWin({ goal, playingOn }: Campaign): boolean {
  return !playingOn && basicGoalsIn(goal).includes('TREASURY');
}

/** What a faction could still spend on troops, if that looks like an oversight. */
export function unspentOf(campaign: Campaign, faction: string): Unspent | undefined {
  const { gold } = factionOf(campaign, faction);
  const cheapest = Math.min(...rosterOf(campaign.content, faction).map(({ cost }) => cost));
  if (gold < Math.max(cheapest, WORTH_A_WARNING * incomeOf(campaign, faction))) return undefined;
  if (goldCanWin(campaign) && gold >= PLAINLY_SAVING * TREASURY_GOAL) return undefined;

  const free = provincesOf(campaign, faction).filter(({ training }) => training.length < TRAINING_SLOTS);
  const [richest] = free.toSorted((a, b) => b.wealth - a.wealth);
  const freeSlots = free.reduce((slots, { training }) => slots + TRAINING_SLOTS - training.length, 0);
  return richest && { gold, freeSlots, province: richest.id };
}
