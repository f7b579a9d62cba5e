import type { Benchmark } from '../benchmark';
import { measureLadder } from './ladder';
import { measureSpeed } from './speed';

/** Tune on any seed but this one, or its figures will flatter the players. */
const SEED = 'held-out';

export const diplomacyBench: Benchmark = {
  name: 'diplomacy',
  // The phases are timed before the pool starts, with the machine to themselves.
  run: async () => [...(await measureSpeed(SEED)), ...(await measureLadder(SEED))],
};
