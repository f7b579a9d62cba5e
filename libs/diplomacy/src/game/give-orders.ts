import { type Checked, pass, refuse } from '@annales/engine';
import { provinceOf } from '../board/board';
import { kindOf } from '../board/phase';
import { within } from '../files/shapes';
import type { Order } from '../orders/order';
import { readOrder } from '../orders/read';
import { situationOf } from './standing';
import type { DiplomacyView } from './state';

const MOST_ORDERS = 100;
const LONGEST_QUOTE = 60;

/** The orders that some texts give, if every one is legal, and they fit with those that the power has given. */
export function readGivenOrders(
  view: Pick<DiplomacyView, 'board' | 'position' | 'orders'>,
  power: string,
  texts: readonly string[],
): Checked<Order[]> {
  if (texts.length === 0 || texts.length > MOST_ORDERS) {
    return refuse('wrong-order-count', `Give from 1 to ${MOST_ORDERS} orders at a time.`);
  }
  const situation = situationOf(view);
  const byProvince = new Map<string, Order>();
  for (const text of texts) {
    const order = within(`"${text.slice(0, LONGEST_QUOTE)}"`, readOrder(situation, power, text));
    if (!order.ok) return order;
    byProvince.set(provinceOf(order.value.at), order.value);
  }

  const kept = (view.orders[power] ?? []).filter(({ at }) => !byProvince.has(provinceOf(at)));
  const adjustment = situation.adjustmentOf(power);
  if (kindOf(view.position.phase) === 'adjustment' && kept.length + byProvince.size > Math.abs(adjustment)) {
    const limit = adjustment > 0 ? `build only ${adjustment}` : `disband only ${-adjustment}`;
    return refuse('too-many-adjustments', `You may ${limit} this winter. Withdraw an order to give another.`);
  }
  return pass([...byProvince.values()]);
}
