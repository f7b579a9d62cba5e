import { legalOrders, type Order, orderableAreas, provinceOf, type Situation } from '@annales/diplomacy';
import type { PowerUp } from '@annales/diplomacy/extras';

/** An order that is being put together. Its places are provinces, and never coasts. */
export interface Draft {
  readonly power: string;
  readonly at: string;
  readonly type?: Order['type'];
  readonly from?: string;
  readonly to?: string;
  /** It is not the unit's order that is being chosen, but the goal of its forced march. */
  readonly isMarch?: boolean;
}

/** An answer, which finishes the order or leads to another question. */
export type Choice = { readonly label: string; readonly province?: string } & (
  { readonly order: Order } | { readonly powerUp: PowerUp } | { readonly draft: Draft }
);

export interface Question {
  readonly prompt: string;
  readonly choices: readonly Choice[];
}

const VERBS = { move: 'Move', retreat: 'Retreat', support: 'Support', convoy: 'Convoy' } as const;

function legalFor(situation: Situation, { power, at }: Draft): Order[] {
  return legalOrders(situation, power, situation.geography.area(at));
}

/** If one of the powers has something to order there. It opens on the commonest order, which is to go somewhere. */
export function draftIn(situation: Situation, powers: readonly string[], at: string): Draft | undefined {
  const power = powers.find((one) => orderableAreas(situation, one).some(({ id }) => id === at));
  if (power === undefined) return undefined;
  const going = legalFor(situation, { power, at }).find(({ type }) => type === 'move' || type === 'retreat');
  return { power, at, type: going?.type };
}

/** One choice for each kind of order that is legal. */
export function menuOf(situation: Situation, draft: Draft): Choice[] {
  const { power, at } = draft;
  const choices = legalFor(situation, draft).map((order): Choice => {
    if (order.type === 'hold') return { label: 'Hold', order };
    if (order.type === 'disband') return { label: 'Disband', order };
    if (order.type !== 'build') return { label: VERBS[order.type], draft: { power, at, type: order.type } };
    const coast = order.at === at ? '' : ` in ${situation.geography.nameOf(order.at)}`;
    return { label: `Build ${order.kind ?? ''}${coast}`, order };
  });
  return [...new Map(choices.map((choice) => [choice.label, choice])).values()];
}

const helpedBy = (order: Order): string | undefined => ('from' in order ? provinceOf(order.from) : undefined);

/** A support to hold leads to where the supported unit stands. */
const goalOf = (order: Order): string =>
  provinceOf(('to' in order ? order.to : undefined) ?? helpedBy(order) ?? order.at);

/** What must be asked next, once the kind of order is known. */
export function questionOf(situation: Situation, draft: Draft): Question | undefined {
  const { type, from, to } = draft;
  if (type === undefined) return undefined;
  const ofType = legalFor(situation, draft).filter((order) => order.type === type);
  if (from === undefined && (type === 'support' || type === 'convoy')) return whom(situation, draft, ofType);
  const fitting = ofType.filter((order) => helpedBy(order) === from);
  if (to === undefined) return whither(situation, draft, fitting);
  return whichCoast(
    situation,
    fitting.filter((order) => goalOf(order) === to),
  );
}

const byLabel = (one: Choice, other: Choice): number => one.label.localeCompare(other.label);

function whom({ geography }: Situation, draft: Draft, orders: readonly Order[]): Question {
  const provinces = new Set(orders.flatMap((order) => helpedBy(order) ?? []));
  const choices = [...provinces].map((from) => ({
    label: geography.nameOf(from),
    province: from,
    draft: { ...draft, from },
  }));
  return { prompt: draft.type === 'convoy' ? 'Which army?' : 'Which unit?', choices: choices.sort(byLabel) };
}

const isVoyage = (order: Order): boolean => order.type === 'move' && order.byConvoy === true;

/** Voyages come last, so that a tap on a neighbour goes over land. */
function whither({ geography }: Situation, draft: Draft, legal: readonly Order[]): Question {
  const { from } = draft;
  const orders = legal.filter((order) => !isVoyage(order));
  const voyages = legal.filter(isVoyage).map((order): Choice => {
    const to = goalOf(order);
    return { label: `${geography.nameOf(to)} by convoy`, province: to, order };
  });
  const choices = [...new Set(orders.map(goalOf))].map((to): Choice => {
    const [order, other] = orders.filter((candidate) => goalOf(candidate) === to);
    const answer = order && !other ? { order } : { draft: { ...draft, to } };
    return { label: to === from ? 'To hold' : geography.nameOf(to), province: to, ...answer };
  });
  const holdsFirst = (one: Choice, other: Choice): number =>
    Number(other.province === from) - Number(one.province === from);
  const prompt = from === undefined ? 'Where to?' : `${geography.nameOf(from)} to where?`;
  return { prompt, choices: [...choices.sort(byLabel).sort(holdsFirst), ...voyages.sort(byLabel)] };
}

function whichCoast({ geography }: Situation, orders: readonly Order[]): Question {
  const coastOf = (order: Order): string => ('to' in order ? order.to : undefined) ?? order.at;
  return {
    prompt: 'Which coast?',
    choices: orders.map((order) => ({ label: geography.nameOf(coastOf(order)), order })),
  };
}
