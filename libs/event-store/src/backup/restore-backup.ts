import type { EntityManager } from 'typeorm';
import { connect, type DatabaseLocation, type Schema, wholeSchema } from '../database/database';
import { reasonOf } from '../database/failures';
import { appliedMigrations, Migrator } from '../database/migrator';
import { hasRows, listSequences, listTables, withoutForeignKeys } from './catalogue';
import { BackupFault, type BackupSummary, BadBackup, type Header, TEXT_SETTINGS } from './format';
import { Loader } from './loader';
import { FROM_THE_FUTURE, readBackup } from './read-backup';

export interface Restoration {
  readonly path: string;
  readonly location: DatabaseLocation;
  readonly schemas: readonly Schema[];
  readonly overwrite: boolean;
  /** Tables that a server fills just by starting, and that hold nobody's work. */
  readonly incidental?: readonly string[];
}

export interface RestoreSummary extends BackupSummary {
  readonly skipped: readonly string[];
}

/** All in one transaction: migrates to the backup's schema, loads it, and migrates on. */
export async function restoreBackup(restoration: Restoration): Promise<RestoreSummary> {
  const { path, location, schemas } = restoration;
  const header = await inspect(path, schemas);
  const database = await connect(location, schemas);
  try {
    return await database.dataSource.transaction((manager) => restore(manager, header, restoration));
  } catch (cause) {
    if (cause instanceof BackupFault) throw cause;
    throw new BackupFault(`The database could not take the backup: ${reasonOf(cause)}.`, { cause });
  } finally {
    await database.close();
  }
}

/** Reads the file through before any database is opened, or made. */
async function inspect(path: string, schemas: readonly Schema[]): Promise<Header> {
  let header: Header | undefined;
  for await (const line of readBackup(path)) if ('format' in line) header = line;
  const known = wholeSchema(schemas).migrations.map((Migration) => new Migration().name);
  if (!header?.migrations.every((name) => known.includes(name))) throw new BadBackup(FROM_THE_FUTURE);
  return header;
}

async function restore(
  manager: EntityManager,
  header: Header,
  restoration: Restoration,
): Promise<RestoreSummary> {
  const migrator = await Migrator.within(manager);
  if (!restoration.overwrite) await requireEmpty(manager, restoration.incidental ?? []);
  await migrator.undoAll();
  const loader = await load(manager, restoration.path, () => migrator.applyOnly(header.migrations));
  await migrator.applyAll();
  return { createdAt: header.createdAt, rows: loader.rows, skipped: loader.skipped };
}

async function requireEmpty(manager: EntityManager, incidental: readonly string[]): Promise<void> {
  if ((await appliedMigrations(manager)).length === 0) return;
  for (const { name } of await listTables(manager)) {
    if (incidental.includes(name) || !(await hasRows(manager, name))) continue;
    throw new BackupFault(
      'The database already holds data. Restore into another, or replace it all with --overwrite.',
    );
  }
}

/** Only what `migrate` makes is loaded: whatever else is in the database belongs to someone else. */
async function load(manager: EntityManager, path: string, migrate: () => Promise<void>): Promise<Loader> {
  const others = [...(await listTables(manager)).map(({ name }) => name), ...(await listSequences(manager))];
  await migrate();
  const tables = (await listTables(manager)).filter(({ name }) => !others.includes(name));
  const sequences = (await listSequences(manager)).filter((name) => !others.includes(name));

  const loader = new Loader(manager, tables, sequences);
  await manager.query(TEXT_SETTINGS);
  await withoutForeignKeys(manager, tables, async () => {
    for await (const line of readBackup(path)) if (!('format' in line)) await loader.add(line);
    await loader.flush();
  });
  return loader;
}
