import { accept, type Decision, refuse } from '../decision';
import { diceFromSeed } from '../dice/cipher-dice';
import type { Dice } from '../dice/dice';
import { SealedDice } from '../dice/keys';
import type { AnyGame, GameEvent } from '../game';
import { canonical, type Cause, CLOCK, HOST } from '../log/entry';
import { decideOrder, decideResume, TIME_UP, UNDO } from '../play/orders';
import type { Position } from '../play/position';
import { prepareSetup } from '../play/setup';
import { RESUME, startCommand } from '../play/steps';
import { readStart } from './shapes';

/** Stands in where a cause records no key, so that a roll without one can be seen and reported. */
const NO_KEY = '00'.repeat(32);

/** Puts a recorded command to today's rules again, on the dice that it recorded. */
export function decideAgain(game: AnyGame, before: Position, cause: Cause): Decision<GameEvent> {
  const dice = new SealedDice(() => cause.key ?? NO_KEY);
  const decision =
    before.version === 0 ? startAgain(game, cause, dice) : orderAgain(game, before, cause, dice);
  if (!decision.ok || dice.spentKey === cause.key) return decision;
  return refuse(
    'wrong-dice',
    cause.key ? 'It records a key, but rolls no dice.' : 'It rolls dice, but records no key.',
  );
}

function startAgain(game: AnyGame, { command }: Cause, dice: Dice): Decision<GameEvent> {
  const setup = prepareSetup(game, readStart(command.data), diceFromSeed('every side is named'));
  if (!setup.ok) return setup;
  if (canonical(startCommand(game, setup.value)) !== canonical(command)) return malformed();
  return accept(...game.start(setup.value, dice));
}

function orderAgain(
  game: AnyGame,
  before: Position,
  { actor, command }: Cause,
  dice: Dice,
): Decision<GameEvent> {
  if (actor === HOST) {
    const isResume = canonical(command) === canonical(RESUME);
    return isResume
      ? accept(...decideResume(game, before))
      : decideOrder(game, before, { actor, command }, dice);
  }
  const isWellFormed =
    actor === CLOCK
      ? canonical(command) === canonical(TIME_UP.command)
      : canonical(command) === canonical(UNDO) || game.isWellFormed(command);
  return isWellFormed ? decideOrder(game, before, { actor, command }, dice) : malformed();
}

function malformed(): Decision<GameEvent> {
  return refuse('malformed', 'It is not a command of this game.');
}
