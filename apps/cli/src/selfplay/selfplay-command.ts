import { findGame, GAMES } from '@annales/games';
import { Command, InvalidArgumentError } from 'commander';
import { withFilesRead } from '../registry';
import { seedOption } from '../seed';
import { valueOf } from '../usage-error';
import { wholeNumber } from '../whole-number';
import { playAll } from './play-all';
import type { Job } from './play-one';
import { progressTowards } from './progress';
import { summaryOf } from './summary';

const MOST_GAMES = 1_000_000;
const MOST_TURNS = 1_000_000;
const DEFAULT_MAX_TURNS = 300;

interface Flags {
  readonly players: readonly string[];
  readonly games: number;
  readonly seed: string;
  readonly maxTurns: number;
  readonly set?: Readonly<Record<string, string>>;
  readonly out?: string;
  readonly json?: true;
}

export function selfplayCommand(): Command {
  return new Command('selfplay')
    .description('Play games between computers on every core, with no server, and print who won.')
    .argument('<game>', GAMES.map(({ id }) => id).join(', '))
    .requiredOption(
      '--players <names>',
      'a computer player for each seat, such as random,random',
      readPlayers,
    )
    .option('--games <count>', 'how many games', wholeNumber(1, MOST_GAMES), 1)
    .addOption(seedOption())
    .option(
      '--max-turns <count>',
      'stop a game after this many rounds',
      wholeNumber(1, MOST_TURNS),
      DEFAULT_MAX_TURNS,
    )
    .option('--set <option=value>', 'set one of the game’s options; may be repeated', readSetting)
    .option('--out <folder>', 'write each game’s log there, as a .jsonl file')
    .option('--json', 'print the results as JSON')
    .action(run);
}

function readPlayers(names: string): string[] {
  return names.split(',').map((name) => name.trim().toLowerCase());
}

function readSetting(setting: string, earlier: Flags['set']): Flags['set'] {
  const [option = '', ...value] = setting.split('=');
  if (value.length === 0) throw new InvalidArgumentError('Write it as OPTION=VALUE.');
  return { ...earlier, [option.trim()]: value.join('=') };
}

async function run(gameId: string, flags: Flags): Promise<void> {
  const { players, games, seed, maxTurns, set = {}, out, json } = flags;
  const game = valueOf(findGame(gameId.toLowerCase())).id;
  const options = await withFilesRead(game, set);
  const jobFor = (index: number): Job => {
    const request = { players, options, maxTurns, seed: index === 0 ? seed : `${seed}-${index + 1}` };
    return { game, request, out };
  };
  const reports = await playAll(games, jobFor, progressTowards(games));
  console.log(json ? JSON.stringify({ games: reports }) : summaryOf(reports));
}
