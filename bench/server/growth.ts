import type { Cluster } from '../../tools/postgres/cluster';
import type { Comparison } from '../benchmark';
import { clone } from './clones';
import { type Pace, playOut } from './flat-out';
import { longPeace } from './scripts';
import { ServerProcess } from './server-process';
import { Sitting } from './sitting';
import { layTables, type Table } from './tables';
import { inRounds } from './throughput';

const PLAYED = 50;
const ORDERS = 450;
const USUAL = { stored: 1000, past: 300 };
const CACHED = 100;
/** "The same", with room for the machine's noise. */
const SAME = 1.25;

export async function growth(cluster: Cluster): Promise<Comparison[]> {
  const [usual, crowded, long] = (await inRounds(cluster, [
    (url) => paceWith(url, USUAL),
    (url) => paceWith(url, { ...USUAL, stored: 10 * USUAL.stored }),
    (url) => paceWith(url, { ...USUAL, past: 10 * USUAL.past }),
  ])) as [Pace, Pace, Pace];
  const costOf = (pace: Pace): number => 1e6 / pace.perSecond;
  const cost = { unit: 'µs a command', atMost: SAME };
  const [few, many] = await cluster.withDatabase(heapsAfterVisits);
  return [
    {
      ...cost,
      name: 'ten times the stored games',
      subject: { label: `beside ${10 * USUAL.stored} others`, value: costOf(crowded) },
      baseline: { label: `beside ${USUAL.stored}`, value: costOf(usual) },
    },
    {
      ...cost,
      name: "ten times a game's length",
      subject: { label: `after ${10 * USUAL.past} commands`, value: costOf(long) },
      baseline: { label: `after ${USUAL.past}`, value: costOf(usual) },
    },
    {
      name: `the live heap, with a cache of ${CACHED} games`,
      unit: 'MB',
      subject: { label: `once ${20 * CACHED} have been played`, value: many },
      baseline: { label: `once ${2 * CACHED} have`, value: few },
      atMost: SAME,
    },
  ];
}

async function copiesOf(url: string, count: number, past: number): Promise<Table[]> {
  const [original] = (await layTables(url, 1, [longPeace(past, ORDERS)])) as [Table];
  return clone(url, original, count);
}

async function paceWith(url: string, { stored, past }: typeof USUAL): Promise<Pace> {
  await copiesOf(url, stored, 10);
  return playOut(url, await copiesOf(url, PLAYED, past));
}

async function heapsAfterVisits(url: string): Promise<[number, number]> {
  const tables = await copiesOf(url, 20 * CACHED, 0);
  const server = await ServerProcess.annales(url, ['--cached-games', String(CACHED)]);
  const heapAfter = async (visited: Table[]): Promise<number> => {
    while (visited.length > 0) {
      const sittings = await Sitting.openAll(server.url, visited.splice(0, CACHED));
      await Promise.all(sittings.map((sitting) => sitting.give().then(() => sitting.read('/provinces'))));
      await Sitting.closeAll(sittings);
    }
    return (await server.usage()).liveHeapBytes / 1e6;
  };
  return server.use(async () => [await heapAfter(tables.splice(0, 2 * CACHED)), await heapAfter(tables)]);
}
