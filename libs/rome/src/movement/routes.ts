import { type Refusal, refuse } from '@annales/engine';
import { type Campaign, provinceOf, type Unit } from '../campaign/campaign';
import { provinceName, regionOf, unitTypeOf } from '../content/content';
import { costOf } from './movement-points';

/** Provinces in order, both ends included. */
export type Path = readonly string[];

/**
 * The shortest path from a province to every other that its owner's troops could walk into, nearest first.
 * A path may end in foreign or newly conquered land, but never leads on from there.
 */
export function pathsFrom(campaign: Campaign, origin: string): ReadonlyMap<string, Path> {
  const { owner } = provinceOf(campaign, origin);
  const paths = new Map<string, Path>([[origin, [origin]]]);
  for (const [province, path] of paths) {
    if (!isThoroughfare(campaign, owner, province)) continue;
    for (const neighbour of regionOf(campaign.content, province).neighbours) {
      if (!paths.has(neighbour)) paths.set(neighbour, [...path, neighbour]);
    }
  }
  return paths;
}

export function isThoroughfare(campaign: Campaign, faction: string, province: string): boolean {
  return provinceOf(campaign, province).owner === faction && !campaign.conqueredThisTurn.includes(province);
}

/** Units that go together go no further than the one with the fewest points. */
export function slowestOf(units: readonly Unit[]): Unit {
  return units.reduce((slowest, unit) => (unit.movement < slowest.movement ? unit : slowest));
}

export function whySpent(campaign: Campaign, units: readonly Unit[]): Refusal | undefined {
  const { type, movement } = slowestOf(units);
  if (movement > 0) return undefined;
  const { name } = unitTypeOf(campaign.content, type);
  return refuse('not-enough-movement', `Your ${name} cannot move again this turn.`);
}

export function whyTooFar(
  campaign: Campaign,
  units: readonly Unit[],
  path: Path,
  to: string,
): Refusal | undefined {
  const { type, movement } = slowestOf(units);
  if (movement >= costOf(path)) return undefined;
  const distance = `Reaching ${provinceName(campaign.content, to)} takes ${costOf(path)} movement points`;
  const { name } = unitTypeOf(campaign.content, type);
  return refuse('not-enough-movement', `${distance}, with only ${movement} left to your ${name}.`);
}

export function noRoute(campaign: Campaign, from: string, to: string): Refusal {
  const ends = `from ${provinceName(campaign.content, from)} to ${provinceName(campaign.content, to)}`;
  return refuse('no-route', `No way leads ${ends} through land that was yours when this turn began.`);
}
