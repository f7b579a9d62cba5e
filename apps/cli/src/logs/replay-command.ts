import type { AnyGame, Position, Viewer } from '@annales/engine';
import { Command } from 'commander';
import { UsageError } from '../usage-error';
import { wholeNumber } from '../whole-number';
import { faultLine, readLog } from './read-log';

interface Flags {
  readonly at?: number;
  readonly json?: true;
}

export function replayCommand(): Command {
  return new Command('replay')
    .description('Print a game as it stood at any version of its log, with no server.')
    .argument('<log>', 'a .jsonl log')
    .option(
      '--at <version>',
      'the version to stop at (default: the last)',
      wholeNumber(1, Number.MAX_SAFE_INTEGER),
    )
    .option('--json', 'print the version and the whole view as JSON')
    .action(run);
}

async function run(path: string, { at, json }: Flags): Promise<void> {
  let moment: { game: AnyGame; position: Position } | undefined;
  const verdict = await readLog(path, (entry, position, game) => {
    if (at === undefined || entry.version === at) moment = { game, position };
  });
  if (!verdict.ok) throw new UsageError(faultLine(path, verdict));
  if (!moment)
    throw new UsageError(`${path}: there is no version ${at ?? 1}; the log ends at ${verdict.version}.`);

  const { game, position } = moment;
  const everySeat: Viewer = verdict.setup.sides;
  if (json)
    console.log(JSON.stringify({ version: position.version, view: game.view(position.state, everySeat) }));
  else printSummary(game, position, verdict.version);
}

function printSummary(game: AnyGame, { version, state }: Position, lastVersion: number): void {
  const outcome = game.outcome(state);
  const standing = outcome
    ? `won by ${outcome.winners.join(', ')}`
    : `waiting on ${game.waitingOn(state).join(', ')}`;
  console.log(`${game.id}, version ${version} of ${lastVersion}: turn ${game.turn(state)}, ${standing}.`);
  console.table(Object.fromEntries(game.figures(state).map(({ side, figures }) => [side, figures])));
}
