import type { Area } from '../board/geography';
import { isAutumn, kindOf, phaseAfter } from '../board/phase';
import { type Position, Situation } from '../board/situation';
import { checkOrder } from '../orders/check';
import type { Order, Orders } from '../orders/order';
import { orderText } from '../orders/write';
import { adjudicateAdjustments, byDistance, type DisbandRule } from './adjustments';
import { adjudicateMovement, type Aftermath } from './movement';
import type { Adjudication } from './result';
import { adjudicateRetreats } from './retreats';

/** Carries out one phase. An illegal order is void. */
export function adjudicate(situation: Situation, orders: Orders, disbandRule = byDistance): Adjudication {
  return conclude(situation, carryOut(situation, orders, disbandRule));
}

export function conclude(situation: Situation, { results, units, dislodged }: Aftermath): Adjudication {
  const { phase, centres } = situation.position;
  return { results, next: moveOn(situation, { phase, units, dislodged, centres }) };
}

function carryOut(situation: Situation, orders: Orders, disbandRule: DisbandRule): Aftermath {
  switch (kindOf(situation.position.phase)) {
    case 'movement':
      return adjudicateMovement(situation, orderByArea(situation, orders));
    case 'retreat':
      return adjudicateRetreats(situation, orderByArea(situation, orders));
    case 'adjustment':
      return adjudicateAdjustments(situation, (power) => legalAmong(situation, power, orders), disbandRule);
  }
}

function legalAmong(situation: Situation, power: string, orders: Orders): Order[] {
  const legal: Order[] = [];
  for (const order of orders[power] ?? []) {
    const checked = checkOrder(situation, power, order);
    if (checked.ok) legal.push(checked.value);
  }
  return legal;
}

/** A unit with two different orders has none, so that their sequence does not matter. */
export function orderByArea(situation: Situation, orders: Orders): (area: Area) => Order | undefined {
  const { geography, board } = situation;
  const given = new Array<Order | null | undefined>(geography.areas.length);
  for (const { id } of board.powers) {
    for (const order of legalAmong(situation, id, orders)) {
      const { index } = geography.area(order.at);
      const earlier = given[index];
      const isClear =
        earlier === undefined || (earlier && orderText(situation, earlier) === orderText(situation, order));
      given[index] = isClear ? order : null;
    }
  }
  return ({ index }) => given[index] ?? undefined;
}

/** Goes to the next phase with anything in it. Centres change hands as the autumn ends. */
function moveOn(situation: Situation, done: Position): Position {
  const isYearOver = isAutumn(done.phase) && kindOf(done.phase) === 'retreat';
  const centres = isYearOver ? ownersAfter(situation, done) : done.centres;
  const next = { phase: phaseAfter(done.phase), units: done.units, dislodged: done.dislodged, centres };
  return isEmpty(situation, next) ? moveOn(situation, next) : next;
}

function ownersAfter({ geography }: Situation, { units, centres }: Position): Position['centres'] {
  const owners = { ...centres };
  for (const { power, at } of units) {
    const { id, centre } = geography.area(at);
    if (centre) owners[id] = power;
  }
  return owners;
}

function isEmpty({ board }: Situation, position: Position): boolean {
  const kind = kindOf(position.phase);
  if (kind !== 'adjustment') return kind === 'retreat' && position.dislodged.length === 0;
  const winter = new Situation(board, position);
  return board.powers.every(({ id }) => winter.adjustmentOf(id) === 0);
}
