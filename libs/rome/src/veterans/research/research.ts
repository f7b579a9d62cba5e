import { accept, type Decision, refuse } from '@annales/engine';
import type { Campaign } from '../../campaign/campaign';
import type { RomeEvent } from '../../campaign/events';
import { advanceName, veteransContentOf } from '../campaign/content';
import type { VeteransOrders } from '../campaign/messages';
import { researchOf } from '../campaign/state';
import type { Advance } from './tree';

/** The advances that a faction lacks, and has all that it needs for. */
export function openAdvances(campaign: Campaign, faction: string): Advance[] {
  const { advances } = researchOf(campaign, faction);
  return veteransContentOf(campaign.content).advances.filter(
    ({ id, needs }) => !advances.includes(id) && needs.every((need) => advances.includes(need)),
  );
}

export function researchAdvance(
  campaign: Campaign,
  faction: string,
  order: VeteransOrders['ResearchAdvance'],
): Decision<RomeEvent> {
  const tree = veteransContentOf(campaign.content).advances;
  const advance = tree.find(({ id }) => id === order.advance);
  if (!advance) {
    const choices = tree.map(({ id }) => id).join(', ');
    return refuse('unknown-advance', `There is no advance "${order.advance}". The tree has: ${choices}.`);
  }
  const { advances, study } = researchOf(campaign, faction);
  if (advances.includes(advance.id)) return refuse('already-researched', `You already have ${advance.name}.`);
  if (study?.advance === advance.id) {
    return refuse('already-researching', `You are already researching ${advance.name}.`);
  }
  const missing = advance.needs.filter((need) => !advances.includes(need));
  if (missing.length > 0) {
    const names = missing.map((need) => advanceName(campaign.content, need)).join(' and ');
    return refuse('research-out-of-order', `${advance.name} needs ${names} first.`);
  }
  const readyOn = campaign.turn + advance.turns;
  return accept({ type: 'ResearchBegan', data: { faction, advance: advance.id, readyOn } });
}

export function finishResearch(campaign: Campaign, faction: string): RomeEvent[] {
  const { study } = researchOf(campaign, faction);
  if (!study || study.readyOn > campaign.turn) return [];
  return [{ type: 'AdvanceMade', data: { faction, advance: study.advance } }];
}
