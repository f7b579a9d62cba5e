import type { CreatedBranch } from '@annales/client';
import { diceFromSeed } from '@annales/engine';
import type { Comparison } from '../benchmark';
import { median } from '../median';
import type { BenchServer } from '../store/bench-server';

const SHORT = 1000;
const LONG = 100_000;
const SEEKS = 300;

/** Takes its two games from the start of a longer one. */
export async function measureSeeks(server: BenchServer, source: string): Promise<Comparison> {
  const short = { id: await branchAt(server, source, SHORT), length: SHORT, times: [] as number[] };
  const long = { id: await branchAt(server, source, LONG), length: LONG, times: [] as number[] };
  const dice = diceFromSeed('seeks');
  for (let round = 0; round < SEEKS; round++) {
    for (const { id, length, times } of round % 2 === 0 ? [short, long] : [long, short]) {
      times.push(await server.millisecondsFor(`/api/games/${id}/moments/${1 + dice.below(length)}`));
    }
  }
  return {
    name: 'a seek to any version, from request to reply',
    unit: 'ms',
    subject: { label: `${LONG.toLocaleString('en-GB')} events`, value: median(long.times) },
    baseline: { label: `${SHORT.toLocaleString('en-GB')} events`, value: median(short.times) },
    atMost: 2,
  };
}

async function branchAt(server: BenchServer, source: string, version: number): Promise<string> {
  // Paused, it sets off no projections to compete with the seeks.
  const wish = { version: version + 1, seats: [{ side: 'romans', player: 'open' }] };
  return (await server.call<CreatedBranch>(`/api/games/${source}/branches`, wish)).id;
}
