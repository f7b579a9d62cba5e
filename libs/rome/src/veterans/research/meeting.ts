import type { Army, Battle } from '../../battle/battle';
import type { Campaign } from '../../campaign/campaign';
import type { RomeEvent } from '../../campaign/events';
import { researchOf } from '../campaign/state';

/** Each side learns the advances of the troops that it faced. */
export function meetAdvances(campaign: Campaign, { attacker, defender }: Battle): RomeEvent[] {
  return [...shownBy(campaign, attacker, defender), ...shownBy(campaign, defender, attacker)];
}

function shownBy(campaign: Campaign, { faction, units }: Army, { faction: by }: Army): RomeEvent[] {
  if (faction === undefined || by === undefined || !campaign.seats.includes(by)) return [];
  const { advances: held, metBy } = researchOf(campaign, faction);
  const fielded = new Set(units.flatMap(({ veterans }) => veterans?.advances ?? []));
  const advances = held.filter((advance) => fielded.has(advance) && !metBy[by]?.includes(advance));
  return advances.length > 0 ? [{ type: 'AdvancesMet', data: { faction, by, advances } }] : [];
}
