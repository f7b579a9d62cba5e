import type { DataSource, MigrationInterface } from 'typeorm';
import { CommandRecord, EventRecord, StreamRecord } from '../log/records';
import { CreateEventStore } from '../migrations/create-event-store';
import { CreateFences } from '../migrations/create-fences';
import { CheckpointRecord } from '../projections/checkpoints';
import { SnapshotRecord } from '../snapshots/snapshots';
import { DatabaseOpenError, reasonOf } from './failures';
import { Migrator } from './migrator';
import { connectToServer } from './server';
import type { Sharing } from './sharing';

/** A PostgreSQL server, or the data folder of the embedded database. */
export type DatabaseLocation = { readonly url: string } | { readonly folder: string };

export interface Schema {
  readonly entities: (new () => object)[];
  readonly migrations: (new () => MigrationInterface)[];
}

export interface Database {
  readonly dataSource: DataSource;
  /** Absent from the embedded database. */
  readonly sharing?: Sharing;
  close(): Promise<void>;
}

const STORE_SCHEMA: Schema = {
  entities: [StreamRecord, EventRecord, CommandRecord, SnapshotRecord, CheckpointRecord],
  migrations: [CreateEventStore, CreateFences],
};

/** Opens the database, and brings the store's tables and those of `schemas` up to date. */
export async function openDatabase(
  location: DatabaseLocation,
  schemas: readonly Schema[] = [],
): Promise<Database> {
  const database = await connect(location, schemas);
  try {
    await database.dataSource.transaction(async (manager) => (await Migrator.within(manager)).applyAll());
    return database;
  } catch (cause) {
    await database.close();
    throw new DatabaseOpenError(`Cannot set up the database's tables: ${reasonOf(cause)}.`, { cause });
  }
}

/** The store's own schema, and the others. */
export function wholeSchema(schemas: readonly Schema[]): Schema {
  return {
    entities: [STORE_SCHEMA, ...schemas].flatMap(({ entities }) => entities),
    migrations: [STORE_SCHEMA, ...schemas].flatMap(({ migrations }) => migrations),
  };
}

/** Opens the database as it is. */
export async function connect(location: DatabaseLocation, schemas: readonly Schema[]): Promise<Database> {
  const schema = wholeSchema(schemas);
  if ('url' in location) return connectToServer(location.url, schema);
  // A host with a PostgreSQL server needs neither the WebAssembly build nor the native file lock.
  const { openEmbedded } = await import('./embedded');
  return openEmbedded(location.folder, schema);
}
