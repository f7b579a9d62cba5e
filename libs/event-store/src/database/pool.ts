import { setTimeout as sleep } from 'node:timers/promises';
import { DataSource, type DataSourceOptions, type Driver, type Logger } from 'typeorm';

type PoolOptions = Omit<Extract<DataSourceOptions, { type: 'postgres' }>, 'type'>;

const PATIENCE_MS = 5000;
const POLL_MS = 10;

const ignore = (): void => undefined;

/** TypeORM's own logger prints a failed migration even when it is turned off. Callers report failures. */
const SILENCE: Logger = {
  log: ignore,
  logQuery: ignore,
  logQueryError: ignore,
  logQuerySlow: ignore,
  logSchemaBuild: ignore,
  logMigration: ignore,
};

export function openPool(options: PoolOptions): Promise<DataSource> {
  return new DataSource({
    type: 'postgres',
    installExtensions: false,
    logger: SILENCE,
    ...options,
  }).initialize();
}

/** Lets work in hand finish first: TypeORM would take its connection away in mid-transaction. */
export async function closePool(dataSource: DataSource): Promise<void> {
  const { connectedQueryRunners } = dataSource.driver as Driver & { connectedQueryRunners: unknown[] };
  for (let waited = 0; connectedQueryRunners.length > 0 && waited < PATIENCE_MS; waited += POLL_MS) {
    await sleep(POLL_MS);
  }
  await dataSource.destroy();
}
