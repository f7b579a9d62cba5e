import type { Benchmark } from '../benchmark';
import { measureBalance } from './balance';
import { measureSpeed } from './speed';

/** Tune on any seed but this one, or its figures will flatter the soldiers. */
const SEED = 'reserved';

export const arenaBench: Benchmark = {
  name: 'arena',
  run: async () => [...measureBalance(SEED), ...(await measureSpeed(SEED))],
};
