import { poolOf } from '@annales/workers';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Benchmark, Comparison } from '../benchmark';
import { measureCampaigns } from './campaign-measures';
import { measureDuels } from './duel-measures';
import type { Match, PlayAll, Result } from './play';
import { measureRounds } from './round-measures';

/** Tune on any seed but this one, or its figures will flatter the players. */
const SEED = 'reserved';

async function measureGames(): Promise<Comparison[]> {
  const pool = poolOf<Match, Result>(join(__dirname, 'worker.ts'), 'default', availableParallelism());
  const playAll: PlayAll = (matches) => Promise.all(matches.map((match) => pool.run(match)));
  try {
    return (await Promise.all([measureDuels(SEED, playAll), measureCampaigns(SEED, playAll)])).flat();
  } finally {
    await pool.destroy();
  }
}

export const campaignBench: Benchmark = {
  name: 'campaign',
  // The rounds are timed once the pool has gone, with the machine to themselves.
  run: async () => [...(await measureGames()), ...measureRounds(SEED)],
};
