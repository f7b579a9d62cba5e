import { type Checked, pass, refuse } from '../decision';
import type { AnyGame, Transcript } from '../game';
import { entryLine, headerLine } from '../log/lines';
import { playCommand, startGame } from './steps';

/** The log of a game that was played elsewhere. Nothing in a transcript depends on dice, so its secret is no secret. */
export function logOf(game: AnyGame, { setup, orders }: Transcript): Checked<string> {
  const secret = 'transcript';
  let step = startGame(game, setup, secret);
  const lines = step.entries.map(entryLine);
  for (const order of orders) {
    if (game.outcome(step.position.state)) break;
    const played = playCommand(game, step.position, order, secret);
    if (!played.ok)
      return refuse(played.code, `${game.phase(step.position.state)}, ${order.actor}: ${played.detail}`);
    step = played.value;
    lines.push(...step.entries.map(entryLine));
  }
  return pass(headerLine(game.id, setup.options, step.position) + lines.join(''));
}
