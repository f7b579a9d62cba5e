import { type Campaign, type Province, provinceOf, provincesOf, regionOf, soldiersIn } from '@annales/rome';

export interface Threat {
  readonly host: Province;
  /** The weakest of the faction's provinces that the host stands next to. */
  readonly target: Province;
}

/** Fewer than this on a border are a garrison, and no news. */
export const UNITS_IN_A_HOST = 4;
const OUTNUMBERING = 2;

/** The rivals' armies that stand next to a much weaker province of the faction's, the largest first. */
export function threatsTo(campaign: Campaign, faction: string): Threat[] {
  const men = ({ units }: Province): number => soldiersIn(units);
  return campaign.seats
    .flatMap((rival) => (rival === faction ? [] : provincesOf(campaign, rival)))
    .filter(({ units }) => units.length >= UNITS_IN_A_HOST)
    .flatMap((host) => {
      const [target] = regionOf(campaign.content, host.id)
        .neighbours.map((id) => provinceOf(campaign, id))
        .filter(({ owner }) => owner === faction)
        .sort((a, b) => men(a) - men(b));
      return target && men(host) >= OUTNUMBERING * men(target) ? [{ host, target }] : [];
    })
    .sort((a, b) => men(b.host) - men(a.host));
}
