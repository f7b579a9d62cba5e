import { type Condition, FULL_HEALTH } from '../squads/soldier';
import { HEALING, isWounded } from './rest';

/** The turns of rest after which none of a squad's soldiers is wounded. */
export function turnsToHeal(squad: readonly Condition[]): number {
  const turns = squad.filter(isWounded).map(({ health }) => Math.ceil((FULL_HEALTH - health) / HEALING));
  return Math.max(0, ...turns);
}
