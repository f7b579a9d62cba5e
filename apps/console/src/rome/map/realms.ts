import { INDEPENDENTS, provincesOf, type Campaign } from '@annales/rome';
import type { Realm } from '../../map';
import { colourOf } from '../heraldry';

export interface FactionRealm extends Realm {
  readonly id: string;
  readonly name: string;
}

/** The factions that still hold land. */
export function realmsOf(campaign: Campaign): FactionRealm[] {
  return campaign.content.factions
    .map(({ id, name }) => ({
      id,
      name,
      colour: colourOf(id),
      regions: provincesOf(campaign, id).map((province) => province.id),
      neutral: id === INDEPENDENTS.id,
    }))
    .filter(({ regions }) => regions.length > 0);
}
