import type { Campaign } from '../../campaign/campaign';
import { unitTypeOf } from '../../content/content';
import { baseStatisticsOf, veteransContentOf } from '../campaign/content';
import { researchOf } from '../campaign/state';
import { armOf, type SquadStatistic, type SquadStatistics } from '../squads/statistics';
import { type Advance, ADVANCE_BONUS } from './tree';

/** Those of a faction's advances that a unit type gains by. */
export function advancesOf(campaign: Campaign, faction: string, type: string): Advance[] {
  const { advances } = researchOf(campaign, faction);
  const arm = armOf(unitTypeOf(campaign.content, type));
  return veteransContentOf(campaign.content).advances.filter(
    (advance) => advance.arm === arm && advances.includes(advance.id),
  );
}

export function improve(base: SquadStatistics, advances: readonly Advance[]): SquadStatistics {
  const improved = (statistic: SquadStatistic): number => {
    const steps = advances.filter(({ improves }) => improves.includes(statistic)).length;
    return base[statistic] * (1 + ADVANCE_BONUS * steps);
  };
  return {
    attack: improved('attack'),
    defence: improved('defence'),
    range: improved('range'),
    power: improved('power'),
    movement: improved('movement'),
  };
}

/** A unit type as one faction fields it. From a rival's view, as far as that rival knows. */
export function squadStatisticsOf(campaign: Campaign, faction: string, type: string): SquadStatistics {
  return improve(baseStatisticsOf(campaign.content, type), advancesOf(campaign, faction, type));
}
