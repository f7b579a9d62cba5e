import { type AnyGame, type Selfplay, selfplay, type SelfplayRequest, type Step } from '@annales/engine';
import { findGame, GAMES } from '@annales/games';
import { Command, InvalidArgumentError } from 'commander';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { onFile } from '../files/file-fault';
import { seedOption } from '../seed';
import { valueOf } from '../usage-error';
import { wholeNumber } from '../whole-number';
import { playIntoFile } from './log-file';
import { type GameReport, reportLine } from './report';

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
    .description('Play games between computers, with no server.')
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

async function run(
  gameId: string,
  { players, games, seed, maxTurns, set = {}, out, json }: Flags,
): Promise<void> {
  const game = valueOf(findGame(gameId.toLowerCase()));
  const reports: GameReport[] = [];
  for (let number = 1; number <= games; number++) {
    const request = { players, options: set, maxTurns, seed: number === 1 ? seed : `${seed}-${number}` };
    const report = await playOne(game, request, out);
    reports.push(report);
    if (json) console.error(`Played ${number} of ${games}.`);
    else console.log(reportLine(report));
  }
  if (json) console.log(JSON.stringify({ games: reports }));
}

async function playOne(
  game: AnyGame,
  request: SelfplayRequest,
  out: string | undefined,
): Promise<GameReport> {
  const play = valueOf(selfplay(game, request));
  const last =
    out === undefined ? playOut(play) : await playIntoFile(game.id, play, await logPath(out, game, request));
  if (!last) throw new Error('The game never started.');
  const { state, version } = last.position;
  const winners = game.outcome(state)?.winners ?? [];
  return {
    seed: request.seed,
    turns: Math.min(game.turn(state), request.maxTurns),
    events: version,
    seats: play.setup.sides.map((side, seat) => ({
      side,
      player: request.players[seat] ?? '',
      won: winners.includes(side),
    })),
  };
}

function playOut({ steps }: Selfplay): Step | undefined {
  let last: Step | undefined;
  for (const step of steps) last = step;
  return last;
}

async function logPath(folder: string, game: AnyGame, { seed }: SelfplayRequest): Promise<string> {
  await onFile(folder, () => mkdir(folder, { recursive: true }));
  return join(folder, `${game.id}-${encodeURIComponent(seed).replaceAll('*', '%2A')}.jsonl`);
}
