import type { Area } from '../board/geography';
import type { Situation } from '../board/situation';

/** The seas of a shortest chain from one coast to another, among those that `carries` allows. */
export function seaRoute(from: Area, to: Area, carries: (sea: Area) => boolean): Area[] | undefined {
  const seen = new Set<Area>();
  const routes: Area[][] = [[]];
  for (const route of routes) {
    for (const sea of (route.at(-1) ?? from).neighbours) {
      if (sea.terrain !== 'sea' || seen.has(sea)) continue;
      seen.add(sea);
      if (!carries(sea)) continue;
      if (sea.neighbours.includes(to)) return [...route, sea];
      routes.push([...route, sea]);
    }
  }
  return undefined;
}

/** Whether the fleets at sea, whoever's they are, could carry an army between two areas. */
export function couldBeConvoyed(situation: Situation, from: Area, to: Area, without?: Area): boolean {
  if (from === to || from.terrain !== 'coast' || to.terrain !== 'coast') return false;
  return seaRoute(from, to, (sea) => sea !== without && situation.unitIn(sea) !== undefined) !== undefined;
}

/** Whether a fleet is a link in some chain that could not do without it. */
export function isNeededLink(situation: Situation, fleet: Area, from: Area, to: Area): boolean {
  if (from === to || from.terrain !== 'coast' || to.terrain !== 'coast') return false;

  // A chain has no spare link if each of its seas touches only the one before it and the one after.
  const leadsOn = (chain: readonly Area[], last: Area): boolean => {
    if (last !== from && last.neighbours.includes(to)) return last === fleet || chain.includes(fleet);
    const isNextLink = (sea: Area): boolean =>
      sea.terrain === 'sea' &&
      situation.unitIn(sea) !== undefined &&
      chain.every((earlier) => earlier !== sea && !earlier.neighbours.includes(sea));
    return last.neighbours.some((sea) => isNextLink(sea) && leadsOn([...chain, last], sea));
  };
  return leadsOn([], from);
}
