import { accept, type Decision } from '@annales/engine';
import type { Campaign } from '../campaign/campaign';
import type { RomeEvent } from '../campaign/events';
import { basicGoalsIn, isMetBy } from './goal';
import { standingOf } from './standing';

/** Only the faction whose turn it is can gain land, gold or wealth, so only it needs checking. */
export function checkVictory(campaign: Campaign, faction: string): RomeEvent[] {
  if (campaign.victory) return [];
  const { measures } = standingOf(campaign, faction);
  const met = basicGoalsIn(campaign.goal).filter((basic) => measures[basic].has >= measures[basic].needs);
  return isMetBy(campaign.goal, met)
    ? [{ type: 'CampaignWon', data: { faction, turn: campaign.turn, met } }]
    : [];
}

export function award({ turn }: Campaign, faction: string): Decision<RomeEvent> {
  return accept({ type: 'CampaignWon', data: { faction, turn, met: [] } });
}

export function isOver(campaign: Campaign): boolean {
  return campaign.victory !== null && !campaign.playingOn;
}

export function playOn(campaign: Campaign): RomeEvent[] {
  return isOver(campaign) ? [{ type: 'PlayedOn', data: {} }] : [];
}
