import { type Goal, isMetBy } from '../victory/goal';

// The goals' sums are fixed, so the economy is scaled to them. Where gold alone can win, land must be poor
// enough that hoarding takes a generation. Elsewhere the map must hold more than the WEALTH goal,
// even after a long war's taxes.

const INFANTRY_COST = 6000;
const POOR_MAP_SHARE = 0.4;
const POOR_DEALT_WEALTH = 25_000;

/** Each of n dealt factions gets `shared` ÷ n + `each`. */
const RICH_DEALT_WEALTH = { shared: 490_000, each: 15_000 };
/** A little more than a year's tax. With cheaper troops, the first seat wins two duels in three. */
const RICH_DEALT_INFANTRY_COST = { shared: 150_000, each: 9000 };

/** Two units of plain infantry. */
const OPENING_TREASURY_IN_INFANTRY = 2;

interface HistoricalScale {
  readonly infantryCost: number;
  readonly shareOfWealth: number;
}

interface DealtScale {
  readonly infantryCost: number;
  readonly wealthEach: number;
}

function goldAloneWins(goal: Goal): boolean {
  return isMetBy(goal, ['TREASURY']);
}

export function historicalScale(goal: Goal): HistoricalScale {
  const shareOfWealth = goldAloneWins(goal) ? POOR_MAP_SHARE : 1;
  return { infantryCost: INFANTRY_COST * shareOfWealth, shareOfWealth };
}

export function dealtScale(goal: Goal, factions: number): DealtScale {
  if (goldAloneWins(goal)) return { infantryCost: INFANTRY_COST, wealthEach: POOR_DEALT_WEALTH };
  const portion = ({ shared, each }: typeof RICH_DEALT_WEALTH): number =>
    Math.round((shared / factions + each) / 1000) * 1000;
  return { infantryCost: portion(RICH_DEALT_INFANTRY_COST), wealthEach: portion(RICH_DEALT_WEALTH) };
}

export function openingGold(infantryCost: number): number {
  return OPENING_TREASURY_IN_INFANTRY * infantryCost;
}
