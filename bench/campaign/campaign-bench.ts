import type { Benchmark } from '../benchmark';
import { measureCampaigns } from './campaign-measures';
import { measureExploits, measureLadder } from './duel-measures';
import { measureInPool } from './pool';
import { measureRounds } from './round-measures';

/** Tune on any seed but this one, or its figures will flatter the players. */
const SEED = 'reserved';

export const campaignBench: Benchmark = {
  name: 'campaign',
  async run() {
    const measures = [measureLadder, measureExploits, measureCampaigns];
    const games = await measureInPool({ seed: SEED, resolver: 'basic' }, measures);
    // The rounds are timed once the pool has gone, with the machine to themselves.
    return [...games, ...measureRounds(SEED)];
  },
};
