import { type Campaign, type Province, provincesOf } from '../campaign/campaign';
import type { RomeEvent } from '../campaign/events';

export const TAX_LEVELS = ['low', 'normal', 'high', 'very-high'] as const;
export type TaxLevel = (typeof TAX_LEVELS)[number];

export interface TaxEffect {
  readonly percent: number;
  /** The change in the province's wealth each year. */
  readonly growth: number;
}

export const TAX_EFFECTS: Readonly<Record<TaxLevel, TaxEffect>> = {
  low: { percent: 10, growth: 10 },
  normal: { percent: 15, growth: 0 },
  high: { percent: 20, growth: -10 },
  'very-high': { percent: 25, growth: -30 },
};

/** Every province starts here, and returns here when it is conquered. */
export const USUAL_TAX: TaxLevel = 'normal';

type Taxed = Pick<Province, 'wealth' | 'tax'>;

function nextWealth({ wealth, tax }: Taxed): number {
  return Math.max(0, wealth + TAX_EFFECTS[tax].growth);
}

/** What a province will pay next year: wealth changes first, and the new wealth is taxed. */
export function nextRevenue(province: Taxed): number {
  return Math.round((nextWealth(province) * TAX_EFFECTS[province.tax].percent) / 100);
}

export function incomeOf(campaign: Campaign, faction: string): number {
  return provincesOf(campaign, faction).reduce((total, province) => total + nextRevenue(province), 0);
}

export function wealthOf(campaign: Campaign, faction: string): number {
  return provincesOf(campaign, faction).reduce((total, { wealth }) => total + wealth, 0);
}

export function growAndTax(campaign: Campaign, faction: string): RomeEvent[] {
  const provinces = provincesOf(campaign, faction)
    .filter((province) => nextWealth(province) !== province.wealth)
    .map((province) => ({ id: province.id, wealth: nextWealth(province) }));
  const collected: RomeEvent = { type: 'TaxCollected', data: { faction, gold: incomeOf(campaign, faction) } };
  return provinces.length > 0
    ? [{ type: 'WealthChanged', data: { faction, provinces } }, collected]
    : [collected];
}
