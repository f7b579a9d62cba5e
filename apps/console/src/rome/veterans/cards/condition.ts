import { counted } from '@annales/engine';
import { type Campaign, STEP_COST, type Unit } from '@annales/rome';
import { isResting, paceOf, squadOf, squadStatisticsOf, stateOf, turnsToHeal } from '@annales/rome/veterans';

/** How a squad's wounds stand, in a sentence or two. Nothing, if it has none. */
export function conditionOf(campaign: Campaign, faction: string, unit: Unit): string | undefined {
  const turns = turnsToHeal(squadOf(campaign, unit));
  if (turns === 0) return undefined;
  const rest = isResting(campaign, unit)
    ? `Resting: healed in ${counted(turns, 'turn')}.`
    : `No rest this turn: needs ${counted(turns, 'turn')} to heal.`;
  return [rest, ...burdenOf(campaign, faction, unit)].join(' ');
}

function burdenOf(campaign: Campaign, faction: string, unit: Unit): string[] {
  const carried = squadOf(campaign, unit).filter((soldier) => stateOf(soldier) === 'hospitalised').length;
  if (carried === 0) return [];
  const steps = Math.floor(paceOf(campaign, faction, unit) / STEP_COST);
  const usual = Math.floor(squadStatisticsOf(campaign, faction, unit.type).movement);
  const slowing = steps < usual ? `: ${counted(steps, 'step')} a turn, not ${usual}` : '';
  return [`${carried} in hospital${slowing}.`];
}
