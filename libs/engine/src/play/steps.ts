import { type Checked, pass, refuse } from '../decision';
import { keyPromisedAt, promiseOf, SealedDice } from '../dice/keys';
import type { AnyGame, GameCommand, GameEvent, Setup, Side } from '../game';
import { type Cause, currentSchema, hashOf, HOST, type LogEntry, RESUMED } from '../log/entry';
import { advance, BEFORE_THE_START, type Position } from './position';

/** The entries to append for one command, and where they leave the game. */
export interface Step {
  readonly entries: readonly LogEntry[];
  readonly position: Position;
}

export function startGame(game: AnyGame, setup: Setup, secret: string): Step {
  const dice = promisedDice(BEFORE_THE_START, secret);
  const events = game.start(setup, dice);
  const command = { type: 'Start', data: { game: game.id, sides: setup.sides, options: setup.options } };
  const promise = nextPromise(BEFORE_THE_START, secret);
  return record(game, BEFORE_THE_START, events, { actor: HOST, command, key: dice.spentKey, promise });
}

export function playCommand(
  game: AnyGame,
  position: Position,
  order: { readonly actor: Side; readonly command: GameCommand },
  secret: string,
): Checked<Step> {
  if (game.outcome(position.state)) {
    return refuse('game-over', 'This game is over. Load its last save to play on.');
  }
  const { actor, command } = order;
  const dice = promisedDice(position, secret);
  const decision = game.decide(position.state, actor, command, dice);
  if (!decision.ok) return decision;
  const key = dice.spentKey;
  const promise = key && nextPromise(position, secret);
  return pass(record(game, position, decision.events, { actor, command, key, promise }));
}

/** Carries a log on as a new game. The secret must be new, or a load would repeat the old game's dice. */
export function resumeGame(game: AnyGame, position: Position, newSecret: string): Step {
  const events = [RESUMED, ...game.resume(position.state)];
  const command = { type: 'Resume', data: {} };
  return record(game, position, events, { actor: HOST, command, promise: nextPromise(position, newSecret) });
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
  const entries = events.map(({ type, data }, index) => {
    const version = position.version + 1;
    const fields = { version, type, data, schema: currentSchema(game, type), ...(index === 0 && { cause }) };
    const entry = { ...fields, hash: hashOf(position.hash, fields) };
    position = advance(game, position, entry);
    return entry;
  });
  return { entries, position };
}
