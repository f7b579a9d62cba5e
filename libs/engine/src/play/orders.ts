import { accept, type Decision, refuse } from '../decision';
import type { Dice } from '../dice/dice';
import type { AnyGame, GameCommand, GameEvent, Side } from '../game';
import { canonical, CLOCK, type EngineEvent, HOST } from '../log/entry';
import type { Position } from './position';

/** The engine's own command, in every game: takes back the side's latest order. */
export const UNDO: GameCommand = { type: 'Undo', data: {} };

export interface Order {
  readonly actor: Side;
  readonly command: GameCommand;
}

/** The clock's one order. */
export const TIME_UP: Order = { actor: CLOCK, command: { type: 'TimeUp', data: {} } };

/** The host's order to end a game, which only the server itself gives. */
export function awardTo(winner: Side): Order {
  return { actor: HOST, command: { type: 'Award', data: { winner } } };
}

export function decideOrder(
  game: AnyGame,
  position: Position,
  order: Order,
  dice: Dice,
): Decision<GameEvent> {
  if (game.outcome(position.state))
    return refuse('game-over', 'This game is over. Load its last save to play on.');
  if (order.actor === CLOCK) return decideTimeUp(game, position, dice);
  if (order.actor === HOST) return decideAward(game, position, order);
  if (order.command.type === UNDO.type) return decideUndo(game, position, order.actor);
  return game.decide(position.state, order.actor, order.command, dice);
}

function decideTimeUp(game: AnyGame, { state }: Position, dice: Dice): Decision<GameEvent> {
  const ranOut: EngineEvent = { type: 'TimeRanOut', data: { sides: game.waitingOn(state) } };
  return accept(ranOut, ...game.timeUp(state, dice));
}

function decideAward(game: AnyGame, { state }: Position, { command }: Order): Decision<GameEvent> {
  const winner = game.inPlay(state).find((side) => canonical(awardTo(side).command) === canonical(command));
  if (winner !== undefined && game.award) return game.award(state, winner);
  return refuse('no-award', 'The host can only award the game, and only to a side that is in play.');
}

export function decideUndo(game: AnyGame, { trail }: Position, side: Side): Decision<EngineEvent> {
  const latest = trail?.side === side ? trail.orders.at(-1) : undefined;
  if (!latest || latest.events.some((event) => game.isFinal(event))) {
    return refuse(
      'nothing-to-undo',
      'There is nothing to undo: an order stands once it uncovers something, begins a battle or ends your turn.',
    );
  }
  return accept({ type: 'Rewound', data: { to: latest.from } });
}

export function decideResume(game: AnyGame, position: Position): GameEvent[] {
  const resumed: EngineEvent = { type: 'Resumed', data: {} };
  return [resumed, ...game.resume(position.state)];
}
