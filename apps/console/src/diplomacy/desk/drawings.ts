import {
  type Order,
  type Orders,
  provinceOf,
  type Result,
  seaRoute,
  type Situation,
  type Verdict,
} from '@annales/diplomacy';
import type { Failure, OrderDrawing } from '../map';

const FAILURES: Partial<Record<Verdict, Failure>> = {
  bounced: 'bounced',
  'own-unit': 'bounced',
  cut: 'cut',
  'no-convoy': 'void',
  disrupted: 'void',
  paradox: 'void',
  unmatched: 'void',
  overrun: 'void',
};

function drawingOf(power: string, order: Order, via: readonly string[] | undefined): OrderDrawing {
  const { at } = order;
  switch (order.type) {
    case 'move':
      return { power, at, kind: 'move', to: order.to, via };
    case 'retreat':
      return { power, at, kind: 'retreat', to: order.to };
    case 'support':
      return { power, at, kind: 'support', from: order.from, to: order.to };
    case 'convoy':
      return { power, at, kind: 'convoy', from: order.from, to: order.to };
    case 'build':
      return { power, at, kind: 'build', unit: order.kind ?? 'army' };
    default:
      return { power, at, kind: order.type };
  }
}

/** The seas whose fleets are ordered to carry a move, if they make a chain. */
export function orderedRoute(
  { geography }: Situation,
  from: string,
  to: string,
  orders: readonly Order[],
): string[] | undefined {
  const carriers = orders.filter(
    (order) => order.type === 'convoy' && order.from === from && order.to === to,
  );
  const route = seaRoute(geography.area(from), geography.area(to), ({ id }) =>
    carriers.some(({ at }) => at === id),
  );
  return route?.map(({ id }) => id);
}

/** For a move by sea: the chain that is ordered, or else one that could be. */
function routeOf(situation: Situation, order: Order, all: readonly Order[]): string[] | undefined {
  if (order.type !== 'move' || !order.byConvoy) return undefined;
  const [from, to] = [situation.geography.area(order.at), situation.geography.area(order.to)];
  const possible = seaRoute(from, to, (sea) => situation.unitIn(sea) !== undefined);
  return orderedRoute(situation, order.at, order.to, all) ?? possible?.map(({ id }) => id);
}

export function drawOrders(situation: Situation, orders: Orders): OrderDrawing[] {
  const all = Object.values(orders).flatMap((given = []) => given);
  return Object.entries(orders).flatMap(([power, given = []]) =>
    given.map((order) => drawingOf(power, order, routeOf(situation, order, all))),
  );
}

/** Holds are left out: they are most of a board, and the unit that has not moved tells as much. */
export function drawResults(results: readonly Result[]): OrderDrawing[] {
  return results
    .filter(({ order }) => order.type !== 'hold')
    .map(({ unit, order, verdict, route }) => ({
      ...drawingOf(unit.power, order, route),
      failure: FAILURES[verdict],
    }));
}

/** Whether the unit has left the board. */
export function isLost({ order, verdict, dislodged }: Result): boolean {
  if (order.type === 'retreat') return verdict !== 'succeeded';
  return order.type === 'disband' || dislodged?.destroyed === true;
}

export function highlighted(drawings: readonly OrderDrawing[], province: string | undefined): OrderDrawing[] {
  return drawings.map((drawing) => ({ ...drawing, highlighted: provinceOf(drawing.at) === province }));
}
