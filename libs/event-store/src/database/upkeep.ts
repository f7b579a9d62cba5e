import type { DataSource } from 'typeorm';
import { reasonOf } from './failures';

export const UPKEEP_EVERY_MS = 30_000;
const ROUNDS_PER_VACUUM = 20;

/** PGlite has no background processes: left alone, its write-ahead log and its dead rows grow for ever. */
export function startUpkeep(dataSource: DataSource): () => void {
  let rounds = 0;
  let tidyUpTo = '';

  const walPosition = async (): Promise<string> => {
    const [row] = await dataSource.query<[{ lsn: string }]>('SELECT pg_current_wal_insert_lsn() AS lsn');
    return row.lsn;
  };

  const tidy = async (): Promise<void> => {
    if ((await walPosition()) === tidyUpTo) return;
    rounds += 1;
    if (rounds % ROUNDS_PER_VACUUM === 0) await dataSource.query('VACUUM (ANALYZE)');
    await dataSource.query('CHECKPOINT');
    tidyUpTo = await walPosition();
  };

  const warn = (error: unknown): void => process.emitWarning(`Database upkeep failed: ${reasonOf(error)}.`);
  const timer = setInterval(() => void tidy().catch(warn), UPKEEP_EVERY_MS).unref();
  return () => clearInterval(timer);
}
