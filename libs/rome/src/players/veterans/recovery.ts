import { formatWhole } from '@annales/engine';
import type { Unit } from '../../campaign/campaign';
import { STEP_COST } from '../../movement/movement-points';
import { veteransContentOf } from '../../veterans/campaign/content';
import { hasBarracks } from '../../veterans/campaign/state';
import { SQUAD_SIZE } from '../../veterans/squads/soldier';
import { isSaving } from '../economy/saving';
import { countOfUnits, type RomeMove } from '../orders';
import { sumOf } from '../sum-of';
import type { Land } from '../survey/lands';
import type { Survey } from '../survey/survey';
import { needsRest } from './judge';

/** A barracks has paid for itself once it has filled this many. */
const GAPS_WORTH_FILLING = 5;
const TOO_DANGEROUS = 0.5;

function isInDanger({ judge, threats }: Survey, land: Land): boolean {
  return judge.chanceOf(threats.against(land).might, land.might) > TOO_DANGEROUS;
}

function convalescents({ campaign }: Survey, { province }: Land): Unit[] {
  return province.units.filter((unit) => needsRest(campaign, unit));
}

/** The wounded leave a province that is likely to fall, for a neighbour that no rival could reach. */
export function evacuationsOf(survey: Survey): RomeMove[] {
  const { own, threats, roads, level } = survey;
  if (!level.gathers) return [];
  return own.lands.flatMap((land): RomeMove[] => {
    const units = convalescents(survey, land).filter(({ movement }) => movement >= STEP_COST);
    if (units.length === 0 || !roads.isOpen(land) || !isInDanger(survey, land)) return [];
    const refuge = land.neighbours.find(
      (next) => next.owner === own.faction && threats.against(next).might === 0,
    );
    if (!refuge) return [];
    const command = { type: 'MoveUnits', data: { units: units.map(({ id }) => id), to: refuge.id } } as const;
    const reason = `March ${countOfUnits(units)} of wounded from ${land.name} to ${refuge.name}, to rest in safety.`;
    return [{ command, reason }];
  });
}

export function barracksOf(survey: Survey): RomeMove[] {
  const { campaign, own } = survey;
  const cost = veteransContentOf(campaign.content).barracksCost;
  if (own.gold < cost || isSaving(survey)) return [];
  return own.lands
    .filter((land) => !hasBarracks(campaign, land.id))
    .map((land) => ({
      land,
      gaps: sumOf(convalescents(survey, land), ({ soldiers }) => SQUAD_SIZE - soldiers),
    }))
    .filter(({ land, gaps }) => gaps >= GAPS_WORTH_FILLING && !isInDanger(survey, land))
    .slice(0, Math.floor(own.gold / cost))
    .map(({ land, gaps }) => ({
      command: { type: 'BuildBarracks', data: { province: land.id } },
      reason: `Build a barracks in ${land.name} for ${formatWhole(cost)} gold: the squads resting there have ${gaps} gaps.`,
    }));
}
