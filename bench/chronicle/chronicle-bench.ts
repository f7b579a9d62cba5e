import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Benchmark, Comparison, Reading } from '../benchmark';
import { BenchServer } from '../store/bench-server';
import { type Cost, costOf } from './cost';
import { writePeaceLog } from './peace-log';
import { measureSeeks } from './seeks';
import { exportFile, importFile, verifyFile } from './transfers';

/** About the length of a whole campaign's log. */
const USUAL = 20_000;
const WARM_UP = 5000;
const TASKS = ['export', 'import', 'verify'] as const;

interface RoundTrip extends Record<(typeof TASKS)[number], Cost<unknown>> {
  readonly id: string;
  readonly events: number;
}

export const chronicleBench: Benchmark = {
  name: 'chronicle',
  async run() {
    const folder = await mkdtemp(join(tmpdir(), 'annales-bench-'));
    const server = new BenchServer(join(folder, 'data'));
    try {
      await server.start();
      await roundTrip(server, folder, WARM_UP);
      const usual = await roundTrip(server, folder, USUAL);
      const tenfold = await roundTrip(server, folder, 10 * USUAL);
      const seeks = await measureSeeks(server, tenfold.id);
      return [seeks, ...TASKS.flatMap((task) => compare(task, tenfold, usual))];
    } finally {
      await server.stop();
      await rm(folder, { recursive: true, force: true });
    }
  },
};

async function roundTrip(server: BenchServer, folder: string, length: number): Promise<RoundTrip> {
  const [original, copy] = [join(folder, 'original.jsonl'), join(folder, 'copy.jsonl')];
  const events = await writePeaceLog(original, length);
  const imported = await costOf(() => importFile(server, original));
  const id = imported.result;
  const exported = await costOf(() => exportFile(server, id, copy));
  const verified = await costOf(() => verifyFile(copy));
  return { id, events, import: imported, export: exported, verify: verified };
}

function compare(task: (typeof TASKS)[number], tenfold: RoundTrip, usual: RoundTrip): Comparison[] {
  const pair = (name: string, unit: string, valueOf: (trip: RoundTrip) => number): Comparison => {
    const read = (trip: RoundTrip): Reading => ({
      label: `${trip.events.toLocaleString('en-GB')} events`,
      value: valueOf(trip),
    });
    return { name: `${task}, ${name}`, unit, subject: read(tenfold), baseline: read(usual), atMost: 1.5 };
  };
  return [
    pair('time for each event', 'µs', (trip) => (1000 * trip[task].milliseconds) / trip.events),
    pair('peak live memory of the main thread', 'MB', (trip) => trip[task].peakBytes / 2 ** 20),
  ];
}
