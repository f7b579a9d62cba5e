import type { Campaign } from '../../campaign/campaign';
import { rosterOf } from '../../content/content';
import type { UnitType } from '../../content/unit-type';
import { baseStatisticsOf } from '../campaign/content';
import { armOf, type SquadStatistics } from '../squads/statistics';
import { advancesOf, improve } from './improvements';
import type { Advance } from './tree';

export interface Gain {
  readonly unit: UnitType;
  readonly without: SquadStatistics;
  readonly with: SquadStatistics;
}

/** The difference that an advance makes, or would make, to each unit type that a faction can recruit. */
export function gainsFrom(campaign: Campaign, faction: string, advance: Advance): Gain[] {
  return rosterOf(campaign.content, faction)
    .filter((unit) => armOf(unit) === advance.arm)
    .map((unit) => {
      const base = baseStatisticsOf(campaign.content, unit.type);
      const others = advancesOf(campaign, faction, unit.type).filter(({ id }) => id !== advance.id);
      return { unit, without: improve(base, others), with: improve(base, [...others, advance]) };
    });
}
