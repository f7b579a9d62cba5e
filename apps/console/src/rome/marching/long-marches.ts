import { type Campaign, farReachOf, provincesOf, reachOf } from '@annales/rome';

type Path = readonly string[];

/** The way that units would take to a province, however many turns it needs. */
export function wayTo(
  campaign: Campaign,
  faction: string,
  units: readonly string[],
  to: string,
): Path | undefined {
  return (reachOf(campaign, faction, units).get(to) ?? farReachOf(campaign, faction, units).get(to))?.path;
}

/** What is left of the way of each column that is on a long march. */
export function marchesUnderWay(campaign: Campaign, faction: string): Path[] {
  return provincesOf(campaign, faction).flatMap(({ units }) =>
    [...new Set(units.flatMap(({ destination }) => destination ?? []))].flatMap((to) => {
      const column = units.filter(({ destination }) => destination === to).map(({ id }) => id);
      const way = wayTo(campaign, faction, column, to);
      return way ? [way] : [];
    }),
  );
}
