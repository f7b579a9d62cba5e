import { type Campaign, provinceOf, whyNot } from '@annales/rome';

/** Why these units can neither march to a province nor invade it now, if they cannot. */
export function whyOutOfReach(
  campaign: Campaign,
  faction: string,
  units: readonly string[],
  province: string,
): string | undefined {
  return whyNot(
    campaign,
    faction,
    provinceOf(campaign, province).owner === faction
      ? { type: 'MoveUnits', data: { units, to: province } }
      : { type: 'Invade', data: { units, target: province } },
  )?.detail;
}
