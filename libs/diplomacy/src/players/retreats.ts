import type { Area } from '../board/geography';
import type { Order } from '../orders/order';
import { sentenceOf } from './briefing';
import type { Scheme } from './envoy';
import type { Outlook } from './outlook';

/** Each unit takes the best refuge that is left, and those with the least choice go first. */
export function planRetreats(outlook: Outlook): Scheme {
  const { geography, position } = outlook.situation;
  const fugitives = position.dislodged
    .filter(({ power }) => power === outlook.power)
    .sort((a, b) => a.retreats.length - b.retreats.length);
  const taken = new Set<Area>();
  const orders: Order[] = [];
  const clauses: string[] = [];

  for (const { kind, at, retreats } of fugitives) {
    const [to] = retreats
      .filter((place) => !taken.has(geography.area(place)))
      .sort((a, b) => outlook.valueOf({ kind, at: b }) - outlook.valueOf({ kind, at: a }));
    if (to === undefined) {
      orders.push({ type: 'disband', at });
      clauses.push(`disband the ${kind} in ${geography.nameOf(at)}, whose refuge another unit needs`);
    } else {
      taken.add(geography.area(to));
      orders.push({ type: 'retreat', at, to });
      clauses.push(`fall back from ${geography.nameOf(at)} to ${geography.nameOf(to)}`);
    }
  }
  return { orders, reason: sentenceOf(clauses) };
}
