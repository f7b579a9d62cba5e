import { type Checked, pass } from '../decision';
import { keyPromisedAt, promiseOf, SealedDice } from '../dice/keys';
import type { AnyGame, GameCommand, GameEvent, Setup } from '../game';
import { type Cause, currentSchema, hashOf, HOST, type LogEntry } from '../log/entry';
import { decideOrder, decideResume, type Order } from './orders';
import { advance, BEFORE_THE_START, type Position } from './position';

/** The entries to append for one command, and where they leave the game. */
export interface Step {
  readonly entries: readonly LogEntry[];
  readonly position: Position;
  /** The position after each entry, where it is at hand, so that no reader has to fold them again. */
  readonly path?: readonly Position[];
}

export const RESUME: GameCommand = { type: 'Resume', data: {} };

export function startCommand(game: AnyGame, { sides, options }: Setup): GameCommand {
  return { type: 'Start', data: { game: game.id, sides, options } };
}

export function startGame(game: AnyGame, setup: Setup, secret: string): Step {
  const dice = promisedDice(BEFORE_THE_START, secret);
  const events = game.start(setup, dice);
  const command = startCommand(game, setup);
  const promise = nextPromise(BEFORE_THE_START, secret);
  return record(game, BEFORE_THE_START, events, { actor: HOST, command, key: dice.spentKey, promise });
}

export function playCommand(game: AnyGame, position: Position, order: Order, secret: string): Checked<Step> {
  const dice = promisedDice(position, secret);
  const decision = decideOrder(game, position, order, dice);
  if (!decision.ok) return decision;
  const key = dice.spentKey;
  const promise = key && nextPromise(position, secret);
  return pass(record(game, position, decision.events, { ...order, key, promise }));
}

/** Carries a log on as a new game. The secret must be new, or a load would repeat the old game's dice. */
export function resumeGame(game: AnyGame, position: Position, newSecret: string): Step {
  if (position.settledAt !== position.version) {
    throw new RangeError(`Version ${position.version} is in the middle of a command.`);
  }
  const cause = { actor: HOST, command: RESUME, promise: nextPromise(position, newSecret) };
  return record(game, position, decideResume(game, position), cause);
}

function promisedDice(position: Position, secret: string): SealedDice {
  return new SealedDice(() => keyPromisedAt(secret, position.promisedAt));
}

function nextPromise(position: Position, secret: string): string {
  return promiseOf(keyPromisedAt(secret, position.version + 1));
}

function record(
  game: AnyGame,
  from: Position,
  events: readonly GameEvent[],
  { actor, command, key, promise }: Omit<Cause, 'rulesVersion' | 'events'>,
): Step {
  if (events.length === 0) throw new RangeError(`${command.type} was accepted, but led to no event.`);
  const cause: Cause = {
    actor,
    command: { type: command.type, data: command.data },
    rulesVersion: game.rulesVersion,
    events: events.length,
    ...(key && { key }),
    ...(promise && { promise }),
  };
  let position = from;
  const path: Position[] = [];
  const entries = events.map(({ type, data }, index) => {
    const version = position.version + 1;
    const fields = { version, type, data, schema: currentSchema(game, type), ...(index === 0 && { cause }) };
    const entry = { ...fields, hash: hashOf(position.hash, fields) };
    position = advance(game, position, entry);
    path.push(position);
    return entry;
  });
  return { entries, position, path };
}
