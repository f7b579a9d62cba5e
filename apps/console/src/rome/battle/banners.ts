import { type Battle, type BattleSide, FACTIONS, INDEPENDENTS } from '@annales/rome';
import { colourOf } from '../heraldry';

/** How a side is named and coloured. Its name is always a plural. */
export interface Banner {
  readonly side: BattleSide;
  readonly faction?: string;
  readonly name: string;
  readonly colour: string;
}

export type Banners = Readonly<Record<BattleSide, Banner>>;

export const PLAIN_BANNERS: Banners = {
  attacker: { side: 'attacker', name: 'Attackers', colour: 'var(--accent)' },
  defender: { side: 'defender', name: 'Defenders', colour: 'var(--sea-ink)' },
};

/** Those factions that bear the name of a land. */
const PEOPLES = new Map([['pontus', 'Pontians']]);

export function bannerOf(side: BattleSide, faction?: string): Banner {
  if (faction === undefined) return PLAIN_BANNERS[side];
  const name =
    PEOPLES.get(faction) ?? [...FACTIONS, INDEPENDENTS].find(({ id }) => id === faction)?.name ?? faction;
  // The map's colours are washes; darkened, they can carry an icon or a thin line.
  return { side, faction, name, colour: `color-mix(in srgb, ${colourOf(faction)} 78%, var(--ink))` };
}

export function bannersOf({ attacker, defender }: Battle): Banners {
  return {
    attacker: bannerOf('attacker', attacker.faction),
    defender: bannerOf('defender', defender.faction),
  };
}
