import { bestOf } from '@annales/engine';
import { type Campaign, provinceOf } from '../../campaign/campaign';
import type { RomeEvent } from '../../campaign/events';
import { regionOf } from '../../content/content';
import { hasBarracks } from './state';

/** The friendly neighbour with the fewest foreign borders. Between equals, one with a barracks. */
export function refugeFrom(campaign: Campaign, province: string): string | undefined {
  const { owner } = provinceOf(campaign, province);
  const neighboursOf = (id: string): readonly string[] => regionOf(campaign.content, id).neighbours;
  const isFriendly = (id: string): boolean => provinceOf(campaign, id).owner === owner;
  return bestOf(neighboursOf(province).filter(isFriendly), (id) => {
    const foreignBorders = neighboursOf(id).filter((other) => !isFriendly(other)).length;
    return Number(hasBarracks(campaign, id)) - 2 * foreignBorders;
  });
}

/** Only a garrison that fought can fall back. Wounded who are overrun with nobody to cover them are taken. */
export function fallBack(campaign: Campaign, province: string, hasFought: boolean): RomeEvent[] {
  const { owner: faction, units } = provinceOf(campaign, province);
  if (units.length === 0) return [];
  const squads = units.map(({ id }) => id);
  const to = hasFought ? refugeFrom(campaign, province) : undefined;
  return to === undefined
    ? [{ type: 'SquadsCaptured', data: { faction, province, squads } }]
    : [{ type: 'SquadsFellBack', data: { faction, province, to, squads } }];
}
