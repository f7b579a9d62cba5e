import { poolOf } from '@annales/workers';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Comparison } from '../benchmark';
import type { Series } from './matches';
import type { Match, PlayAll, Result } from './play';

export type Measure = (series: Series, playAll: PlayAll) => Promise<Comparison[]>;

/** Plays the matches of all the measures on every core. */
export async function measureInPool(series: Series, measures: readonly Measure[]): Promise<Comparison[]> {
  const pool = poolOf<Match, Result>(join(__dirname, 'worker.ts'), 'default', availableParallelism());
  const playAll: PlayAll = (matches) => Promise.all(matches.map((match) => pool.run(match)));
  try {
    return (await Promise.all(measures.map((measure) => measure(series, playAll)))).flat();
  } finally {
    await pool.destroy();
  }
}
