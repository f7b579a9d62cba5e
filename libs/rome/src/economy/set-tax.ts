import { accept, type Decision } from '@annales/engine';
import type { Campaign } from '../campaign/campaign';
import type { RomeOrders } from '../campaign/commands';
import type { RomeEvent } from '../campaign/events';
import { ownProvince } from '../campaign/named';

export function setTax(
  campaign: Campaign,
  faction: string,
  order: RomeOrders['SetTax'],
): Decision<RomeEvent> {
  const province = ownProvince(campaign, faction, order.province);
  if (!province.ok) return province;
  return accept({ type: 'TaxSet', data: { faction, province: order.province, level: order.level } });
}

export function setEveryTax(faction: string, { level }: RomeOrders['SetEveryTax']): Decision<RomeEvent> {
  return accept({ type: 'EveryTaxSet', data: { faction, level } });
}
