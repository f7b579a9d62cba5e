import { Channel } from '@annales/client';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask } from '../../tools/postgres/ask';
import type { Cluster } from '../../tools/postgres/cluster';
import type { Comparison } from '../benchmark';
import { median } from '../median';
import { BUSY_GAMES } from './flat-out';
import { END_TURN, longPeace, peacefulOrder } from './scripts';
import { ServerProcess } from './server-process';
import { Sitting } from './sitting';
import { layTables, type Table } from './tables';

const COMMANDS_EACH = 100;
/** Ten times as many as the server will hold. */
const AT_ONCE_EACH = 25;
const PROBE_EVERY_MS = 20;

interface Flood {
  readonly perSecond: number;
  readonly heapMb: number;
  readonly waits: Readonly<Record<'refused' | 'accepted', number[]>>;
}

export function overload(cluster: Cluster): Promise<Comparison[]> {
  return cluster.withDatabase(async (url) => {
    const tables = await layTables(url, BUSY_GAMES + 1, [longPeace(0, 0)]);
    const server = await ServerProcess.annales(url);
    return server.use(async () => {
      const [probe] = (await Sitting.openAll(server.url, tables.splice(0, 1))) as [Sitting];
      await flood(server, tables, probe, 1);
      const [calm, swamped] = [
        await flood(server, tables, probe, 1),
        await flood(server, tables, probe, AT_ONCE_EACH),
      ];
      await Sitting.closeAll([probe]);
      const stored = await ask(url, 'SELECT FROM commands WHERE stream_id <> $1', [probe.table.gameId]);
      if (stored.length !== 3 * BUSY_GAMES * COMMANDS_EACH) throw new Error('A command was lost or doubled.');
      return report(calm, swamped);
    });
  });
}

function report(calm: Flood, swamped: Flood): Comparison[] {
  const [many, few] = [`${BUSY_GAMES * AT_ONCE_EACH} sent at once`, `${BUSY_GAMES} sent at once`];
  return [
    {
      name: 'overload, with clients that retry until every command is accepted',
      unit: 'commands a second',
      subject: { label: many, value: swamped.perSecond },
      baseline: { label: few, value: calm.perSecond },
    },
    {
      name: 'the median wait for an answer, in that overload',
      unit: 'ms',
      subject: { label: 'a refusal', value: median(swamped.waits.refused) },
      baseline: { label: 'an acknowledgement', value: median(swamped.waits.accepted) },
      atMost: 1,
    },
    {
      name: 'the live heap, in that overload',
      unit: 'MB',
      subject: { label: many, value: swamped.heapMb },
      baseline: { label: few, value: calm.heapMb },
      atMost: 1.25,
    },
  ];
}

/** The product's own client gives the commands, and a bare socket beside it times the answers. */
async function flood(
  server: ServerProcess,
  tables: readonly Table[],
  probe: Sitting,
  atOnce: number,
): Promise<Flood> {
  const start = performance.now();
  let isOver = false;
  const ended = Promise.all(tables.map((table) => giveAll(server.url, table, atOnce))).then(() => {
    isOver = true;
    return performance.now();
  });
  const heap = sleep(1000).then(() => server.usage());
  const waits = await probeUntil(probe, () => isOver);
  const perSecond = (1000 * tables.length * COMMANDS_EACH) / ((await ended) - start);
  return { perSecond, heapMb: (await heap).liveHeapBytes / 1e6, waits };
}

async function giveAll(url: string, { gameId, people }: Table, atOnce: number): Promise<void> {
  const channel = new Channel(url, { token: () => Promise.resolve(people[0]?.token ?? '') });
  let left = COMMANDS_EACH;
  const keepGiving = async (): Promise<void> => {
    while (left-- > 0) await channel.command(gameId, peacefulOrder(left));
  };
  await Promise.all(Array.from({ length: atOnce }, keepGiving));
  channel.close();
}

async function probeUntil(probe: Sitting, isOver: () => boolean): Promise<Flood['waits']> {
  const waits: Flood['waits'] = { refused: [], accepted: [] };
  while (!isOver()) {
    const sent = performance.now();
    const problem = await probe.offer(END_TURN);
    waits[problem ? 'refused' : 'accepted'].push(performance.now() - sent);
    await sleep(PROBE_EVERY_MS);
  }
  return waits;
}
