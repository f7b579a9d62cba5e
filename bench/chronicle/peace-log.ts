import {
  diceFromSeed,
  entryLine,
  headerLine,
  playCommand,
  prepareSetup,
  type Checked,
  startGame,
} from '@annales/engine';
import { rome } from '@annales/rome';
import { writeFile } from 'node:fs/promises';
import { SET_TAX } from '../store/long-peace';

const SECRET = 'peace';
const SIDE = 'romans';
const END_TURN = { type: 'EndTurn', data: {} };

/**
 * Writes the log of a solo game in which nothing is raised or conquered, so that an event costs the same
 * however late it comes. Resolves to its last version, which is the first from `length` on to end a command.
 */
export async function writePeaceLog(path: string, length: number): Promise<number> {
  const wish = { sides: [SIDE], options: { goal: 'CONQUEST' } };
  const setup = valueOf(prepareSetup(rome, wish, diceFromSeed(SECRET)));
  let step = startGame(rome, setup, SECRET);
  const lines = step.entries.map(entryLine);
  for (let given = 0; step.position.version < length; given++) {
    const command = given % 2 === 0 ? END_TURN : SET_TAX;
    step = valueOf(playCommand(rome, step.position, { actor: SIDE, command }, SECRET));
    lines.push(...step.entries.map(entryLine));
  }
  await writeFile(path, headerLine(rome.id, setup.options, step.position) + lines.join(''));
  return step.position.version;
}

function valueOf<Value>(checked: Checked<Value>): Value {
  if (!checked.ok) throw new Error(checked.detail);
  return checked.value;
}
