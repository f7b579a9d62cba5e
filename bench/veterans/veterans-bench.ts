import type { Benchmark } from '../benchmark';
import { measureCampaigns } from '../campaign/campaign-measures';
import { measureLadder } from '../campaign/duel-measures';
import { measureInPool } from '../campaign/pool';
import { measureLogs } from './log-size';
import { measureRanks } from './ranks';

/** Tune on any seed but this one, or its figures will flatter the players. */
const SEED = 'reserved';

export const veteransBench: Benchmark = {
  name: 'veterans',
  async run() {
    const games = await measureInPool({ seed: SEED, resolver: 'veterans' }, [
      measureLadder,
      measureCampaigns,
    ]);
    return [...games, ...measureRanks(SEED), ...measureLogs(SEED)];
  },
};
