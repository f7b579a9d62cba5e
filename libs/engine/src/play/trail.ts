import type { AnyGame, GameEvent, Side } from '../game';
import type { Cause } from '../log/entry';

/** Logs may rewind this many orders, so the figure can grow but never shrink. */
const LONGEST_TRAIL = 500;

interface Order {
  /** The version that it was given at. */
  readonly from: number;
  readonly events: readonly GameEvent[];
}

/**
 * One side's latest orders in this phase, back to the last that rolled dice. With the state before them,
 * it lets a rewind be folded from any snapshot, without reading the log again.
 */
export interface Trail<State = unknown> {
  readonly side: Side;
  readonly phase: string;
  readonly before: State;
  readonly orders: readonly Order[];
}

interface Moment {
  readonly version: number;
  readonly state: unknown;
  readonly trail?: Trail;
}

export function beginOrder(
  game: AnyGame,
  { version, state, trail }: Moment,
  cause: Cause,
): Trail | undefined {
  if (cause.promise) return undefined;
  const order = { from: version, events: [] };
  if (trail?.side !== cause.actor)
    return { side: cause.actor, phase: game.phase(state), before: state, orders: [order] };
  if (trail.orders.length < LONGEST_TRAIL) return { ...trail, orders: [...trail.orders, order] };
  const before = replay(game, trail.before, trail.orders.slice(0, 1));
  return { ...trail, before, orders: [...trail.orders.slice(1), order] };
}

export function extendOrder(
  game: AnyGame,
  trail: Trail,
  event: GameEvent,
  after: unknown,
): Trail | undefined {
  const order = trail.orders.at(-1);
  if (!order || game.phase(after) !== trail.phase) return undefined;
  return { ...trail, orders: trail.orders.with(-1, { ...order, events: [...order.events, event] }) };
}

export function rewind(
  game: AnyGame,
  trail: Trail | undefined,
  to: number,
): { state: unknown; trail: Trail } {
  const kept = trail?.orders.findIndex(({ from }) => from === to) ?? -1;
  if (!trail || kept < 0) throw new RangeError(`The game cannot be rewound to version ${to}.`);
  const orders = trail.orders.slice(0, kept);
  return { state: replay(game, trail.before, orders), trail: { ...trail, orders } };
}

function replay(game: AnyGame, state: unknown, orders: readonly Order[]): unknown {
  return orders.flatMap(({ events }) => events).reduce((now, event) => game.evolve(now, event), state);
}
