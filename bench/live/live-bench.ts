import type { CreatedGame, Guest } from '@annales/client';
import { rome } from '@annales/rome';
import { poolOf } from '@annales/workers';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mock } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { TEXT_PARSER } from '../../apps/server/src/live/text-parser';
import type { Benchmark, Comparison } from '../benchmark';
import { median } from '../median';
import { BenchServer } from '../store/bench-server';
import type * as Clients from './clients';

const CROWDS = [1, 100, 1000];
const ORDERS = 100;
/** Lets the last push of presence go by, and the projections catch up. */
const SETTLE_MS = { afterArrivals: 1000, afterOrder: 30 };

interface Figures {
  readonly spectators: number;
  readonly reachMs: number;
  readonly acknowledgeMs: number;
  readonly filterings: number;
  readonly encodings: number;
}

class Thread {
  private readonly pool = poolOf<unknown, unknown>(join(__dirname, 'clients.ts'), 'arrive', 1);

  run<Name extends keyof typeof Clients>(
    name: Name,
    input: Parameters<(typeof Clients)[Name]>[0],
  ): ReturnType<(typeof Clients)[Name]> {
    return this.pool.run(input, { name }) as ReturnType<(typeof Clients)[Name]>;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

async function timeOrders(
  gameId: string,
  player: Thread,
  crowd: Thread,
): Promise<Omit<Figures, 'spectators'>> {
  const [filter, encode] = [
    mock.method(rome, 'reveal'),
    mock.method(TEXT_PARSER.Encoder.prototype, 'encode'),
  ];
  const reaches: number[] = [];
  const acknowledgements: number[] = [];
  for (let given = 0; given < ORDERS; given++) {
    const data = { province: 'latium', level: given % 2 === 0 ? 'high' : 'low' };
    const timing = await player.run('order', { gameId, side: 'romans', type: 'SetTax', data });
    reaches.push((await crowd.run('lastHeard', timing.version)) - timing.sentAt);
    acknowledgements.push(timing.acknowledgedAt - timing.sentAt);
    await sleep(SETTLE_MS.afterOrder);
  }
  const counts = {
    filterings: filter.mock.callCount() / ORDERS,
    encodings: encode.mock.callCount() / ORDERS,
  };
  mock.reset();
  return { reachMs: median(reaches), acknowledgeMs: median(acknowledgements), ...counts };
}

async function measure(server: BenchServer, player: Thread, crowd: Thread): Promise<Figures[]> {
  const seats = [{ side: 'romans', player: 'me' }];
  const wish = { game: 'rome', seats, public: true, spectators: true };
  const { id: gameId } = await server.call<CreatedGame>('/api/games', wish);
  const { url } = server;
  await player.run('arrive', { url, gameId, tokens: [server.token] });

  const figures: Figures[] = [];
  for (const spectators of CROWDS) {
    const tokens: string[] = [];
    for (let present = figures.at(-1)?.spectators ?? 0; present < spectators; present++) {
      tokens.push((await server.call<Guest>('/api/guests', { name: 'Spectator' })).token);
    }
    await crowd.run('arrive', { url, gameId, tokens });
    await sleep(SETTLE_MS.afterArrivals);
    // The first round only warms the code up.
    if (figures.length === 0) await timeOrders(gameId, player, crowd);
    figures.push({ spectators, ...(await timeOrders(gameId, player, crowd)) });
  }
  return figures;
}

function compare([one, hundred, thousand]: readonly Figures[]): Comparison[] {
  if (!one || !hundred || !thousand) throw new Error('A crowd was not measured.');
  const pair = (many: Figures, figure: keyof Figures): Pick<Comparison, 'subject' | 'baseline'> => ({
    subject: { label: `${many.spectators} spectators`, value: many[figure] },
    baseline: { label: '1 spectator', value: one[figure] },
  });
  return [
    { name: 'an order reaches the last spectator', unit: 'ms', ...pair(hundred, 'reachMs') },
    { name: 'an order reaches the last spectator', unit: 'ms', ...pair(thousand, 'reachMs') },
    { name: 'the player is acknowledged', unit: 'ms', ...pair(thousand, 'acknowledgeMs'), atMost: 1.5 },
    { name: 'an event is filtered', unit: 'times', ...pair(thousand, 'filterings'), atMost: 1 },
    { name: 'packets encoded for an order', unit: 'packets', ...pair(thousand, 'encodings'), atMost: 1 },
  ];
}

export const liveBench: Benchmark = {
  name: 'live',
  async run() {
    const folder = await mkdtemp(join(tmpdir(), 'annales-bench-'));
    const [server, player, crowd] = [new BenchServer(folder), new Thread(), new Thread()];
    try {
      await server.start();
      return compare(await measure(server, player, crowd));
    } finally {
      await Promise.all([player.close(), crowd.close()]);
      await server.stop();
      await rm(folder, { recursive: true });
    }
  },
};
