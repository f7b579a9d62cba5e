import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { escapeIdentifier } from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import { clusterIn } from '../database/data-folder';
import { connect, type DatabaseLocation } from '../database/database';
import { appliedMigrations } from '../database/migrator';
import { CreateEventStore } from '../migrations/create-event-store';
import { listSequences, listTables, type Table } from './catalogue';
import {
  BACKUP_FORMAT,
  BACKUP_FORMAT_VERSION,
  BackupFault,
  type BackupSummary,
  type Content,
  type Header,
  type Row,
  type Sequence,
  TEXT_SETTINGS,
} from './format';

/** Few, since one row can hold a whole state. */
const ROWS_PER_FETCH = 200;

/** Backs up a database that is not open. It is left as it is, not migrated. */
export async function backUpDatabase(location: DatabaseLocation, output: Writable): Promise<BackupSummary> {
  if ('folder' in location && !existsSync(clusterIn(location.folder))) {
    throw new BackupFault(
      `There is no database in ${location.folder}. Name the server's folder with --data.`,
    );
  }
  const database = await connect(location, []);
  try {
    return await writeBackup(database.dataSource, output);
  } finally {
    await database.close();
  }
}

/** Writes every table as it stood at one instant, and ends `output`. */
export function writeBackup(dataSource: DataSource, output: Writable): Promise<BackupSummary> {
  return dataSource.transaction('REPEATABLE READ', async (manager) => {
    await manager.query(TEXT_SETTINGS);
    const migrations = await appliedMigrations(manager);
    if (!migrations.includes(new CreateEventStore().name)) {
      throw new BackupFault('No Annales server has used this database, so there is nothing to back up.');
    }
    const createdAt = new Date().toISOString();
    const header = {
      format: BACKUP_FORMAT,
      formatVersion: BACKUP_FORMAT_VERSION,
      createdAt,
      migrations,
    } as const;
    const rows: Record<string, number> = {};
    const text = Readable.from(sealed(header, contents(manager, rows)), { objectMode: false });
    await pipeline(text, createGzip(), output);
    return { createdAt, rows };
  });
}

async function* sealed(header: Header, pages: AsyncIterable<Content[]>): AsyncGenerator<string> {
  const digest = createHash('sha256');
  const textOf = (lines: readonly object[]): string => {
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    digest.update(text);
    return text;
  };
  yield textOf([header]);
  for await (const page of pages) yield textOf(page);
  yield `${JSON.stringify({ sha256: digest.digest('hex') })}\n`;
}

async function* contents(manager: EntityManager, tally: Record<string, number>): AsyncGenerator<Content[]> {
  for (const table of await listTables(manager)) {
    yield [{ table: table.name, columns: Object.keys(table.columns) }];
    let count = 0;
    for await (const page of rowsOf(manager, table)) {
      count += page.length;
      yield page;
    }
    tally[table.name] = count;
  }
  for (const sequence of await listSequences(manager)) {
    yield await manager.query<Sequence[]>(
      `SELECT $1::text AS sequence, last_value::text AS value, is_called AS called FROM ${escapeIdentifier(sequence)}`,
      [sequence],
    );
  }
}

async function* rowsOf(manager: EntityManager, { name, columns }: Table): AsyncGenerator<Row[]> {
  const values = Object.keys(columns).map(
    (column, index) => `${escapeIdentifier(column)}::text AS c${index}`,
  );
  await manager.query(`DECLARE backup CURSOR FOR SELECT ${values.join(', ')} FROM ${escapeIdentifier(name)}`);
  for (;;) {
    const page = await manager.query<Record<string, string | null>[]>(`FETCH ${ROWS_PER_FETCH} FROM backup`);
    if (page.length === 0) break;
    yield page.map((row) => Object.values(row));
  }
  await manager.query('CLOSE backup');
}
