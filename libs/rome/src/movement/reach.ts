import { rulesOf } from '../battle/resolvers';
import { type Campaign, provinceOf } from '../campaign/campaign';
import { ownDetachment } from '../campaign/named';
import { costOf, stepsFor } from './movement-points';
import { type Path, pathsFrom, slowestOf } from './routes';

export interface Destination {
  readonly kind: 'march' | 'invade';
  readonly path: Path;
  /** In movement points. */
  readonly cost: number;
}

export interface LongMarch {
  readonly path: Path;
  /** This one included. */
  readonly turns: number;
}

/** The units' own provinces that are too far for this turn, but which `MarchTowards` would bring them to. */
export function farReachOf(
  campaign: Campaign,
  faction: string,
  unitIds: readonly string[],
): Map<string, LongMarch> {
  const reach = new Map<string, LongMarch>();
  const detachment = ownDetachment(campaign, faction, unitIds);
  if (!detachment.ok) return reach;

  const { province, units } = detachment.value;
  const stepsNow = stepsFor(slowestOf(units).movement);
  const stepsATurn = Math.min(
    ...units.map((unit) => stepsFor(rulesOf(campaign).paceOf(campaign, faction, unit))),
  );
  for (const [id, path] of pathsFrom(campaign, province.id)) {
    const stepsLater = path.length - 1 - stepsNow;
    if (stepsLater <= 0 || provinceOf(campaign, id).owner !== faction) continue;
    reach.set(id, { path, turns: 1 + Math.ceil(stepsLater / stepsATurn) });
  }
  return reach;
}

/** Every province that these units could march to or invade now, by its id. */
export function reachOf(
  campaign: Campaign,
  faction: string,
  unitIds: readonly string[],
): Map<string, Destination> {
  const reach = new Map<string, Destination>();
  const detachment = ownDetachment(campaign, faction, unitIds);
  if (!detachment.ok) return reach;

  const { province, units } = detachment.value;
  const { movement } = slowestOf(units);
  const canInvade = !rulesOf(campaign).whyUnfit(campaign, units);
  for (const [id, path] of pathsFrom(campaign, province.id)) {
    if (id === province.id || costOf(path) > movement) continue;
    const kind = provinceOf(campaign, id).owner === faction ? 'march' : 'invade';
    if (kind === 'march' || canInvade) reach.set(id, { kind, path, cost: costOf(path) });
  }
  return reach;
}
