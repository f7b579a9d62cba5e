import { listed } from '@annales/engine';
import type { Place } from '../board/board';
import type { Area } from '../board/geography';
import type { Order } from '../orders/order';
import type { Outlook } from './outlook';

const MOST_CLAUSES = 4;

interface Clause {
  readonly text: string;
  readonly weight: number;
}

/** "Take Belgium with support from Ruhr; hold Munich against France." */
export function sentenceOf(clauses: readonly string[]): string {
  const text = clauses.join('; ');
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** The chief aims of a movement phase's orders, with those about centres first. */
export function briefingOn(outlook: Outlook, orders: readonly Order[]): string {
  const clauses = orders
    .flatMap((order) => clauseOn(outlook, order, orders) ?? [])
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_CLAUSES);
  return clauses.length > 0 ? sentenceOf(clauses.map(({ text }) => text)) : 'Stand fast.';
}

function clauseOn(outlook: Outlook, order: Order, orders: readonly Order[]): Clause | undefined {
  const { geography } = outlook.situation;
  const nameOf = (place: Place): string => geography.area(place).name;
  const helpOf = (type: 'support' | 'convoy'): string[] =>
    orders.filter((other) => other.type === type && other.from === order.at).map(({ at }) => nameOf(at));
  const [carriers, supporters] = [helpOf('convoy'), helpOf('support')];
  const area = geography.area(order.type === 'move' ? order.to : order.at);
  const aim = order.type === 'move' ? aimOfMove(outlook, nameOf(order.at), area) : aimOfStay(outlook, area);
  if (aim === undefined) return undefined;

  const convoy = carriers.length > 0 ? ` by convoy through ${listed(carriers)}` : '';
  const support = supporters.length > 0 ? ` with support from ${listed(supporters)}` : '';
  const stake = outlook.wants(area) ? outlook.prizeOf(area) : outlook.guardOf(area);
  return { text: aim + convoy + support, weight: stake + carriers.length + supporters.length };
}

function aimOfMove(outlook: Outlook, origin: string, target: Area): string {
  const foe = outlook.foeIn(target);
  if (foe) return `attack ${outlook.situation.geography.power(foe.power).name} in ${target.name}`;
  if (outlook.wants(target)) return `take ${target.name}`;
  if (outlook.guardOf(target) > 0) return `cover ${target.name} against ${foesOf(outlook, target)}`;
  return `move from ${origin} to ${target.name}`;
}

function aimOfStay(outlook: Outlook, area: Area): string | undefined {
  if (outlook.isContested(area)) return `hold ${area.name} against ${foesOf(outlook, area)}`;
  return outlook.wants(area) ? `stay in ${area.name} to win it` : undefined;
}

function foesOf(outlook: Outlook, area: Area): string {
  const { geography } = outlook.situation;
  return listed([...new Set(outlook.foesBeside(area).map(({ power }) => geography.power(power).name))]);
}
