import type { Campaign, Unit } from '../../campaign/campaign';
import type { Content } from '../../content/content';
import { isResting, researchOf, squadOf } from '../../veterans/campaign/state';
import { squadStatisticsOf } from '../../veterans/research/improvements';
import { FULL_HEALTH, isServing, type Soldier, SQUAD_SIZE } from '../../veterans/squads/soldier';
import { chanceOfWearingDown } from '../judgement/attrition';
import type { Judge } from '../judgement/judge';
import { memo } from '../memo';
import { sumOf } from '../sum-of';
import { formOf, mightOfStatistics } from './might';

const VARIANCE = { ofDice: 0.027, ofEstimate: 0.004 };
/** Shares of full health. A squad that has begun to rest stays longer, or it would be called out half healed. */
const RESTS_BELOW = { stirred: 0.55, resting: 0.7 };

const FORMS = new WeakMap<readonly Soldier[], number>();

/** By unit type. */
type MightTable = Map<string, number>;

/** One table for each set of advances, which outlives the plan that first needed it. */
const TABLES = new WeakMap<Content, Map<string, MightTable>>();

function tableFor(campaign: Campaign, faction: string): MightTable {
  const byAdvances = memo(TABLES, campaign.content, () => new Map<string, MightTable>());
  return memo(byAdvances, researchOf(campaign, faction).advances.join(), (): MightTable => new Map());
}

export function needsRest(campaign: Campaign, unit: Unit): boolean {
  const squad = squadOf(campaign, unit);
  const health = sumOf(squad.filter(isServing), (soldier) => soldier.health) / (unit.soldiers * FULL_HEALTH);
  if (health >= RESTS_BELOW.resting) return false;
  return health < RESTS_BELOW.stirred || isResting(campaign, unit);
}

/** It knows of a rival's advances only what the view shows. */
export function veteransJudge(campaign: Campaign): Judge {
  const tables = new Map<string, MightTable>();
  const fullMightOf = (faction: string, type: string): number => {
    const table = memo(tables, faction, () => tableFor(campaign, faction));
    return memo(table, type, () => mightOfStatistics(squadStatisticsOf(campaign, faction, type)));
  };
  return {
    mightOf: ({ type }, soldiers) => (fullMightOf(campaign.active, type) * soldiers) / SQUAD_SIZE,
    sizeUp(unit, owner) {
      const squad = squadOf(campaign, unit);
      const might = fullMightOf(owner, unit.type) * memo(FORMS, squad, () => formOf(squad));
      return { might, needsRest: owner === campaign.active && needsRest(campaign, unit) };
    },
    edgeOf: () => 1,
    staminaOf: () => 1,
    chanceOf: (attack, defence) => chanceOfWearingDown(attack, defence, VARIANCE),
    superiority: 1.3,
    exhaustion: 0.5,
    overtaxed: 1,
    mostBeatable: Infinity,
  };
}
