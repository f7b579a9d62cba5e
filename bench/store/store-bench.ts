import type { CreatedGame } from '@annales/client';
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Benchmark, Comparison } from '../benchmark';
import { median } from '../median';
import { BenchServer } from './bench-server';
import { lengthen, SET_TAX } from './long-peace';

const SHORT = 1000;
const LONG = 100_000;
const ROUNDS = 14;
/** Over the rounds, the tail after the last snapshot goes through 7, 14, … 98 events, in both games alike. */
const COMMANDS_A_ROUND = 7;
const WARM_UP_COMMANDS = 20;

interface Samples {
  readonly id: string;
  readonly command: number[];
  readonly open: number[];
}

export const storeBench: Benchmark = {
  name: 'store',
  async run() {
    const folder = await mkdtemp(join(tmpdir(), 'annales-bench-'));
    const server = new BenchServer(folder);
    try {
      return await measure(server, folder);
    } finally {
      await server.stop();
      await rm(folder, { recursive: true, force: true });
    }
  },
};

async function measure(server: BenchServer, folder: string): Promise<Comparison[]> {
  await server.start();
  const [spare, short, long] = [await newGame(server), await newGame(server), await newGame(server)];
  await server.stop();
  await lengthen(
    folder,
    new Map([
      [spare.id, SHORT],
      [short.id, SHORT],
      [long.id, LONG],
    ]),
  );
  await server.start();
  for (const { id } of [spare, short, long]) await server.call(`/api/games/${id}/provinces`);
  for (const { id } of [spare, short, long]) await server.call(`/api/games/${id}`);

  for (let round = 0; round < ROUNDS; round++) {
    const games = round % 2 === 0 ? [short, long] : [long, short];
    for (let given = 0; given < COMMANDS_A_ROUND; given++) {
      for (const game of games) game.command.push(await timeCommand(server, game));
    }
    await restartWarm(server, spare);
    for (const game of games) game.open.push(await server.millisecondsFor(`/api/games/${game.id}`));
  }
  return [
    compare('a command, from request to reply', long.command, short.command, 1.25),
    compare('opening a game after a restart', long.open, short.open, 2),
  ];
}

async function newGame(server: BenchServer): Promise<Samples> {
  const wish = { game: 'rome', seats: [{ side: 'romans', player: 'me' }], options: { goal: 'CONQUEST' } };
  const { id } = await server.call<CreatedGame>('/api/games', wish);
  return { id, command: [], open: [] };
}

function timeCommand(server: BenchServer, { id }: Samples): Promise<number> {
  const command = { ...SET_TAX, commandId: randomUUID(), side: 'romans' };
  return server.millisecondsFor(`/api/games/${id}/commands`, command);
}

/** A new server's first requests are slow for any game, which would hide a difference between two. */
async function restartWarm(server: BenchServer, spare: Samples): Promise<void> {
  await server.stop();
  await server.start();
  for (let given = 0; given < WARM_UP_COMMANDS; given++) await timeCommand(server, spare);
  await server.call(`/api/games/${spare.id}`);
}

function compare(name: string, long: number[], short: number[], atMost: number): Comparison {
  return {
    name,
    unit: 'ms',
    subject: { label: `${LONG.toLocaleString('en-GB')} events`, value: median(long) },
    baseline: { label: `${SHORT.toLocaleString('en-GB')} events`, value: median(short) },
    atMost,
  };
}
