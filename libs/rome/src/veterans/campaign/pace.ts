import { type Campaign, provincesOf, type Unit } from '../../campaign/campaign';
import type { RomeEvent } from '../../campaign/events';
import { STEP_COST } from '../../movement/movement-points';
import { squadStatisticsOf } from '../research/improvements';
import { SQUAD_SIZE, stateOf } from '../squads/soldier';
import { squadOf } from './state';

/** A squad's movement points for a turn. Each man in hospital takes a tenth, but one province is always left. */
export function paceOf(campaign: Campaign, faction: string, unit: Unit): number {
  const { movement } = squadStatisticsOf(campaign, faction, unit.type);
  const carried = squadOf(campaign, unit).filter((soldier) => stateOf(soldier) === 'hospitalised').length;
  return Math.max(STEP_COST, Math.floor((movement * STEP_COST * (SQUAD_SIZE - carried)) / SQUAD_SIZE));
}

export function setPaces(campaign: Campaign, faction: string): RomeEvent[] {
  const paces = provincesOf(campaign, faction)
    .flatMap(({ units }) => units)
    .flatMap((unit) => {
      const movement = paceOf(campaign, faction, unit);
      return movement === unit.movement ? [] : [{ id: unit.id, movement }];
    });
  return paces.length > 0 ? [{ type: 'PacesSet', data: { faction, paces } }] : [];
}
