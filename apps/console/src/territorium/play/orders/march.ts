import { mostToMarch, type OwnLand } from '@annales/territorium';
import type { Route } from '../../map';

/** A march that waits for the player's word. */
export interface PlannedMarch extends Route {
  readonly source: OwnLand;
  readonly units: number;
  readonly most: number;
}

/** All that can go without giving the territory up, unless only its last unit is there to go. */
export function usualUnits(source: OwnLand): number {
  return Math.max(1, mostToMarch(source, true));
}

export function planMarch(route: Route, source: OwnLand, wanted = usualUnits(source)): PlannedMarch {
  const most = mostToMarch(source, route.kind === 'attack');
  return { ...route, source, most, units: Math.min(wanted, most) };
}
