import { type Campaign, factionOf } from '../../campaign/campaign';
import { memo } from '../memo';
import type { Land } from './lands';

/** All that one faction holds. */
export interface Realm {
  readonly faction: string;
  readonly gold: number;
  readonly lands: readonly Land[];
  readonly wealth: number;
  readonly might: number;
}

export function realmsOf(campaign: Campaign, lands: readonly Land[]): ReadonlyMap<string, Realm> {
  const holdings = new Map<string, Land[]>();
  for (const land of lands) memo(holdings, land.owner, () => []).push(land);

  const realms = new Map<string, Realm>();
  for (const [faction, held] of holdings) {
    let wealth = 0;
    let might = 0;
    for (const land of held) {
      wealth += land.province.wealth;
      might += land.might + land.recruits;
    }
    realms.set(faction, { faction, gold: factionOf(campaign, faction).gold, lands: held, wealth, might });
  }
  return realms;
}
