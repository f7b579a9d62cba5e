import { bestOf } from '@annales/engine';
import type { Campaign } from '../../campaign/campaign';
import { type BasicGoal, progressOf } from '../../victory/goal';
import { TREASURY_GOAL, WEALTH_GOAL } from '../../victory/standing';
import type { Realm } from './realms';

/** Between high tax and very high. */
const LIKELY_TAX = 0.22;
/** Gold that a rival could raise in this many years is counted as its own already. */
const YEARS_OF_CREDIT = 3;
const ALARMING_PROGRESS = 0.6;
/** With this share of the land that it needs, a faction can start on the gold. */
const LAND_NEARLY_WON = 0.97;

function shareOf(campaign: Campaign, realm: Realm, basic: BasicGoal): number {
  switch (basic) {
    case 'CONQUEST':
      return realm.lands.length / campaign.content.provinces.length;
    case 'WEALTH':
      return realm.wealth / WEALTH_GOAL;
    case 'TREASURY':
      return (realm.gold + YEARS_OF_CREDIT * LIKELY_TAX * realm.wealth) / TREASURY_GOAL;
  }
}

function prospectsOf(campaign: Campaign, realm: Realm): number {
  return progressOf(campaign.goal, (basic) => shareOf(campaign, realm, basic));
}

/** The rival who is near the goal, and nearer than this faction. */
export function frontRunner(campaign: Campaign, own: Realm, rivals: readonly Realm[]): Realm | undefined {
  if (campaign.victory) return undefined;
  const leader = bestOf(rivals, (rival) => prospectsOf(campaign, rival));
  const alarming = Math.max(ALARMING_PROGRESS, prospectsOf(campaign, own));
  return leader && prospectsOf(campaign, leader) > alarming ? leader : undefined;
}

/** Whether the goal would be all but met if the faction had this part of it, and not if it had none. */
function hangsOn(campaign: Campaign, realm: Realm, part: BasicGoal): boolean {
  const supposing = (share: number): number =>
    progressOf(campaign.goal, (basic) => (basic === part ? share : shareOf(campaign, realm, basic)));
  return !campaign.victory && supposing(1) >= LAND_NEARLY_WON && supposing(0) < 1;
}

/** How long it would take to win by spending nothing more. For ever, unless gold is all that is missing. */
export function yearsOfSaving(campaign: Campaign, realm: Realm): number {
  if (!hangsOn(campaign, realm, 'TREASURY')) return Infinity;
  return Math.max(0, TREASURY_GOAL - realm.gold) / Math.max(1, LIKELY_TAX * realm.wealth);
}

/** Whether holding the whole map and the gold would still not be enough. */
export function needsWealth({ goal, victory }: Campaign): boolean {
  return !victory && progressOf(goal, (basic) => (basic === 'WEALTH' ? 0 : 1)) < 1;
}
