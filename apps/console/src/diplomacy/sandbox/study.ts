import {
  adjudicate,
  type Board,
  capturesBetween,
  checkOrder,
  kindOf,
  type Order,
  type Orders,
  type Position,
  provinceOf,
  recentAfter,
  type RecentPhase,
  Situation,
} from '@annales/diplomacy';

/** A position and a line of play from it. */
export interface Study {
  readonly board: Board;
  readonly start: Position;
  /** The orders of each phase in turn. */
  readonly line: readonly Orders[];
  /** How many phases of the line have been carried out on the board. */
  readonly step: number;
}

export interface StudyMoment {
  readonly situation: Situation;
  readonly orders: Orders;
  /** The last movement phase, and the phases since. */
  readonly recent: readonly RecentPhase[];
}

export function studyOf(board: Board, start: Position, orders: Orders = {}): Study {
  return { board, start, line: [orders], step: 0 };
}

export function situationAfter(situation: Situation, orders: Orders): Situation {
  return new Situation(situation.board, adjudicate(situation, orders).next);
}

export function momentOf({ board, start, line, step }: Study): StudyMoment {
  let situation = new Situation(board, start);
  let recent: RecentPhase[] = [];
  for (const orders of line.slice(0, step)) {
    const { phase } = situation.position;
    const { results, next } = adjudicate(situation, orders);
    recent = recentAfter(recent, { phase, results }, capturesBetween(board, situation.position, next));
    situation = new Situation(board, next);
  }
  return { situation, orders: line[step] ?? {}, recent };
}

export function steppedOn(study: Study): Study {
  const step = study.step + 1;
  return { ...study, step, line: step < study.line.length ? study.line : [...study.line, {}] };
}

/** The rest of the line is kept, until an order changes. */
export function steppedBack(study: Study): Study {
  return { ...study, step: Math.max(0, study.step - 1) };
}

function reordered(study: Study, change: (orders: Orders) => Orders): Study {
  return { ...study, line: [...study.line.slice(0, study.step), change(study.line[study.step] ?? {})] };
}

const outside = (orders: readonly Order[] = [], province: string): Order[] =>
  orders.filter(({ at }) => provinceOf(at) !== province);

export function withOrders(study: Study, given: Orders): Study {
  return reordered(study, (standing) => {
    const orders = { ...standing };
    for (const [power, list = []] of Object.entries(given)) {
      for (const order of list) orders[power] = [...outside(orders[power], provinceOf(order.at)), order];
    }
    return orders;
  });
}

export function withoutOrder(study: Study, power: string, province: string): Study {
  return reordered(study, (orders) => ({ ...orders, [power]: outside(orders[power], province) }));
}

/** An edited position starts a line of its own. The orders of a movement phase stay if they are still legal. */
export function restartedFrom(board: Board, position: Position, orders: Orders): Study {
  if (kindOf(position.phase) !== 'movement') return studyOf(board, position);
  const situation = new Situation(board, position);
  const stillLegal = (power: string, order: Order): Order[] => {
    const checked = checkOrder(situation, power, order);
    return checked.ok ? [checked.value] : [];
  };
  const kept = Object.entries(orders).map(
    ([power, list = []]) => [power, list.flatMap((order) => stillLegal(power, order))] as const,
  );
  return studyOf(board, position, Object.fromEntries(kept));
}
