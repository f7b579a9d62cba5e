import {
  kindOf,
  type Order,
  type Orders,
  provinceOf,
  Reasons,
  type Situation,
  type Unit,
} from '@annales/diplomacy';
import { orderedRoute } from '../desk/drawings';

/** The unit that takes a province's order in this phase. */
export function unitOrderedIn(situation: Situation, place: string): Unit | undefined {
  const area = situation.geography.area(place);
  return kindOf(situation.position.phase) === 'retreat'
    ? situation.dislodgedFrom(area)
    : situation.unitIn(area);
}

export function orderIn(orders: readonly Order[] | undefined, province: string): Order | undefined {
  return orders?.find(({ at }) => provinceOf(at) === province);
}

/** "Army Paris", or for a place in which to build, its name alone. */
export function siteInWords(situation: Situation, province: string): string {
  const unit = unitOrderedIn(situation, province);
  const name = situation.geography.nameOf(unit?.at ?? province);
  return unit ? `${unit.kind === 'army' ? 'Army' : 'Fleet'} ${name}` : name;
}

export function unitOf(situation: Situation, power: string, order: Order): Unit {
  const built = order.type === 'build' ? order.kind : undefined;
  return unitOrderedIn(situation, order.at) ?? { power, kind: built ?? 'army', at: order.at };
}

export function orderInWords(situation: Situation, power: string, order: Order): string {
  return new Reasons(situation.board, []).order({ unit: unitOf(situation, power, order), order });
}

/** A warning that an order depends on another, which has not been given. `powers` are those whose orders are known. */
export function doubtAbout(
  situation: Situation,
  powers: readonly string[],
  orders: Orders,
  order: Order,
): string | undefined {
  const all = powers.flatMap((power) => orders[power] ?? []);
  if (order.type === 'move' && order.byConvoy && !orderedRoute(situation, order.at, order.to, all))
    return 'Fleets must be ordered to convoy it.';
  if (order.type !== 'support' && order.type !== 'convoy') return undefined;

  const helped = situation.geography.area(order.from);
  if (!powers.includes(situation.unitIn(helped)?.power ?? '')) return undefined;
  const its = orderIn(all, helped.id);
  const going = its?.type === 'move' ? provinceOf(its.to) : undefined;
  const expected = order.to === undefined ? undefined : provinceOf(order.to);
  return going === expected ? undefined : `${helped.name} is not ordered to do that.`;
}
