import { type Checked, pass, type Refusal, refuse } from '../decision';
import { type Dice, shuffle } from '../dice/dice';
import type { AnyGame, Setup, Side } from '../game';

export interface SetupRequest {
  /** One for each seat, in the order of play. A seat that names no side is dealt one. */
  readonly sides: readonly (Side | undefined)[];
  readonly options: Readonly<Record<string, unknown>>;
}

export function prepareSetup(game: AnyGame, request: SetupRequest, dice: Dice): Checked<Setup> {
  const offered = sidesOnOffer(game, request.options, request.sides);
  if (!offered.ok) return offered;
  const sides = dealSides(offered.value, request.sides, dice);
  if (!sides.ok) return sides;
  const options = game.readOptions(request.options, sides.value.length);
  return options.ok ? pass({ sides: sides.value, options: options.value }) : options;
}

export function sidesOnOffer(
  game: AnyGame,
  chosen: SetupRequest['options'],
  wishes?: SetupRequest['sides'],
): Checked<readonly Side[]> {
  return game.sidesFor?.(chosen, wishes) ?? pass(game.sides);
}

/** Refuses the first of a host's options that a game does not have, if there is one. */
export function unknownOption(chosen: object, names: readonly string[]): Refusal | undefined {
  const unknown = Object.keys(chosen).find((name) => !names.includes(name));
  if (unknown === undefined) return undefined;
  return refuse('bad-option', `There is no option "${unknown}". The options are: ${names.join(', ')}.`);
}

function dealSides(offered: readonly Side[], wishes: SetupRequest['sides'], dice: Dice): Checked<Side[]> {
  if (wishes.length === 0 || wishes.length > offered.length) {
    return refuse('wrong-seat-count', `Give from 1 to ${offered.length} seats, not ${wishes.length}.`);
  }
  const chosen = wishes.filter((side) => side !== undefined);
  const unknown = chosen.find((side) => !offered.includes(side));
  if (unknown !== undefined) {
    return refuse('unknown-side', `There is no side "${unknown}". Choose from: ${offered.join(', ')}.`);
  }
  const repeated = chosen.find((side, index) => chosen.indexOf(side) !== index);
  if (repeated !== undefined) return refuse('side-taken', `Two seats both play "${repeated}".`);

  const unchosen = offered.filter((side) => !chosen.includes(side));
  const deck = shuffle(dice, unchosen);
  return pass(wishes.flatMap((side) => side ?? deck.splice(0, 1)));
}
