import { type DataSource, MigrationExecutor, type MigrationInterface } from 'typeorm';
import { CommandRecord, EventRecord, StreamRecord } from '../log/records';
import { CreateEventStore } from '../migrations/create-event-store';
import { CheckpointRecord } from '../projections/checkpoints';
import { SnapshotRecord } from '../snapshots/snapshots';
import { DatabaseOpenError, reasonOf } from './failures';
import { connectToServer } from './server';

/** A PostgreSQL server, or the data folder of the embedded database. */
export type DatabaseLocation = { readonly url: string } | { readonly folder: string };

export interface Schema {
  readonly entities: (new () => object)[];
  readonly migrations: (new () => MigrationInterface)[];
}

export interface Database {
  readonly dataSource: DataSource;
  close(): Promise<void>;
}

const STORE_SCHEMA: Schema = {
  entities: [StreamRecord, EventRecord, CommandRecord, SnapshotRecord, CheckpointRecord],
  migrations: [CreateEventStore],
};

/** Opens the database, and brings the store's tables and those of `schemas` up to date. */
export async function openDatabase(
  location: DatabaseLocation,
  schemas: readonly Schema[] = [],
): Promise<Database> {
  const database = await connect(location, {
    entities: [STORE_SCHEMA, ...schemas].flatMap(({ entities }) => entities),
    migrations: [STORE_SCHEMA, ...schemas].flatMap(({ migrations }) => migrations),
  });
  try {
    await migrate(database.dataSource);
    return database;
  } catch (cause) {
    await database.close();
    throw new DatabaseOpenError(`Cannot set up the database's tables: ${reasonOf(cause)}.`, { cause });
  }
}

async function connect(location: DatabaseLocation, schema: Schema): Promise<Database> {
  if ('url' in location) return connectToServer(location.url, schema);
  // A host with a PostgreSQL server needs neither the WebAssembly build nor the native file lock.
  const { openEmbedded } = await import('./embedded');
  return openEmbedded(location.folder, schema);
}

/** The lock makes nodes that start together take turns, so that only the first finds work to do. */
async function migrate(dataSource: DataSource): Promise<void> {
  await dataSource.transaction(async (manager) => {
    await manager.query(`SELECT pg_advisory_xact_lock(hashtext('annales migrations'))`);
    await new MigrationExecutor(dataSource, manager.queryRunner).executePendingMigrations();
  });
}
