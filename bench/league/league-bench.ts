import type { Leaderboard, Ordering } from '@annales/client';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { ORDERINGS } from '../../apps/server/src/league/projection/ranks';
import type { Benchmark, Comparison } from '../benchmark';
import { median } from '../median';
import { BenchServer } from '../store/bench-server';
import { GAME, populate } from './populate';

const FEW = 1000;
const MANY = 100_000;
const SAMPLES = 101;
const MOST_RATIO = 1.25;
/** How far down a leaderboard its deep page lies. */
const DEPTH = 0.9;
/** A few accounts sit out every round. */
const LEAST_RANKED = 0.99;

/** The same request, as each of the two servers is asked it. */
type Pair<Each> = readonly [few: Each, many: Each];

export const leagueBench: Benchmark = {
  name: 'league',
  async run() {
    const folder = await mkdtemp(join(tmpdir(), 'annales-bench-'));
    const [few, many] = [join(folder, 'few'), join(folder, 'many')];
    const servers = [new BenchServer(few), new BenchServer(many)] as const;
    try {
      await prepare(servers[0], few, FEW);
      await prepare(servers[1], many, MANY);
      return await measure(servers);
    } finally {
      for (const server of servers) await server.stop();
      await rm(folder, { recursive: true, force: true });
    }
  },
};

async function prepare(server: BenchServer, folder: string, accounts: number): Promise<void> {
  await server.start();
  await server.stop();
  await populate(folder, accounts);
  await server.start();
  // The first reader waits while the server projects the whole stream, for longer than `fetch` would.
  const [reply] = (await once(server.request('GET', boardPath('rating')).end(), 'response')) as [
    IncomingMessage,
  ];
  const { players } = (await json(reply)) as Leaderboard;
  if (!(players >= accounts * LEAST_RANKED))
    throw new Error(`Only ${players} of ${accounts} accounts are ranked.`);
}

async function measure(servers: Pair<BenchServer>): Promise<Comparison[]> {
  const comparisons: Comparison[] = [];
  const compare = async (
    name: string,
    pathOn: (server: BenchServer) => Promise<string> | string,
  ): Promise<void> => {
    comparisons.push(await timed(name, servers, [await pathOn(servers[0]), await pathOn(servers[1])]));
  };
  for (const by of ORDERINGS) {
    await compare(`the first page by ${by}`, () => boardPath(by));
    await compare(`a page nine tenths down, by ${by}`, (server) => deepPath(server, by));
  }
  await compare('a profile', profilePath);
  await compare("a profile's games", async (server) => `${await profilePath(server)}/games/${GAME}`);
  return comparisons;
}

function boardPath(by: Ordering, from?: string): string {
  return `/api/league/leaderboards/${GAME}?by=${by}${from ? `&from=${from}` : ''}`;
}

/** Turns the pages as a reader would. */
async function deepPath(server: BenchServer, by: Ordering): Promise<string> {
  let path = boardPath(by);
  for (let passed = 0; ;) {
    const { rows, players, next } = await server.call<Leaderboard>(path);
    passed += rows.length;
    if (next === null || passed >= players * DEPTH) return path;
    path = boardPath(by, next);
  }
}

/** Of a player who has played in every round. */
async function profilePath(server: BenchServer): Promise<string> {
  const { rows } = await server.call<Leaderboard>(boardPath('games'));
  return `/api/league/players/${String(rows[0]?.playerId)}`;
}

/** The two take turns, so that whatever else the machine does falls on both. */
async function timed(name: string, servers: Pair<BenchServer>, paths: Pair<string>): Promise<Comparison> {
  const times: Pair<number[]> = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const size of [0, 1] as const) times[size].push(await servers[size].millisecondsFor(paths[size]));
  }
  return {
    name,
    unit: 'ms',
    subject: { label: `${MANY.toLocaleString('en-GB')} accounts`, value: median(times[1]) },
    baseline: { label: `${FEW.toLocaleString('en-GB')} accounts`, value: median(times[0]) },
    atMost: MOST_RATIO,
  };
}
