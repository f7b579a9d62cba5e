import { accept, type Decision } from '@annales/engine';
import type { Campaign } from '../campaign/campaign';
import type { RomeOrders } from '../campaign/commands';
import type { RomeEvent } from '../campaign/events';
import { ownDetachment } from '../campaign/named';

export function disbandUnits(
  campaign: Campaign,
  faction: string,
  order: RomeOrders['DisbandUnits'],
): Decision<RomeEvent> {
  const detachment = ownDetachment(campaign, faction, order.units);
  if (!detachment.ok) return detachment;
  const { province, units } = detachment.value;
  return accept({ type: 'UnitsDisbanded', data: { faction, province: province.id, units } });
}
