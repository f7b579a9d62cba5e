import { type Campaign, provincesOf, rulesOf, soldiersIn, type Unit } from '@annales/rome';

export interface IdleArmy {
  readonly province: string;
  readonly units: readonly string[];
}

/** Goes round the armies that have neither moved nor a march to make, from the largest down. */
export function nextIdleArmy(campaign: Campaign, faction: string, after?: string): IdleArmy | undefined {
  const isIdle = (unit: Unit): boolean =>
    unit.destination === undefined && unit.movement === rulesOf(campaign).paceOf(campaign, faction, unit);
  const armies = provincesOf(campaign, faction)
    .map(({ id, units }) => ({ id, units: units.filter(isIdle) }))
    .filter(({ units }) => units.length > 0)
    .sort((a, b) => soldiersIn(b.units) - soldiersIn(a.units));
  const next = armies[(armies.findIndex(({ id }) => id === after) + 1) % armies.length];
  return next && { province: next.id, units: next.units.map(({ id }) => id) };
}
