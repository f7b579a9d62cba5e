import { type Campaign, provinceOf } from '../campaign/campaign';
import { ownDetachment } from '../campaign/named';
import { costOf } from './movement-points';
import { type Path, pathsFrom, slowestOf } from './routes';

export interface Destination {
  readonly kind: 'march' | 'invade';
  readonly path: Path;
  /** In movement points. */
  readonly cost: number;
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
  for (const [id, path] of pathsFrom(campaign, province.id)) {
    if (id === province.id || costOf(path) > movement) continue;
    const kind = provinceOf(campaign, id).owner === faction ? 'march' : 'invade';
    reach.set(id, { kind, path, cost: costOf(path) });
  }
  return reach;
}
