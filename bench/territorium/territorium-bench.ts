import type { Benchmark } from '../benchmark';
import { measureBalance } from './balance';
import { measureGrowth } from './growth';

/** Tune on any seed but this one, or its figures will flatter the players. */
const SEED = 'reserved';

export const territoriumBench: Benchmark = {
  name: 'territorium',
  run: () => Promise.resolve([...measureBalance(SEED), ...measureGrowth(SEED)]),
};
