import { escapeIdentifier } from 'pg';
import type { EntityManager } from 'typeorm';
import { MIGRATIONS_TABLE } from '../database/migrator';

export interface Table {
  readonly name: string;
  /** The type of each column that can be written, in the table's order. */
  readonly columns: Readonly<Record<string, string>>;
}

const HERE = 'current_schema()::regnamespace';

/** An unlogged table is left out: it holds nothing that must outlast even a crash. */
export function listTables(manager: EntityManager): Promise<Table[]> {
  return manager.query(
    `SELECT relname AS name, json_object_agg(attname, format_type(atttypid, atttypmod) ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = ${HERE} AND relkind = 'r' AND relpersistence = 'p' AND relname <> '${MIGRATIONS_TABLE}'
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
  );
}

export async function listSequences(manager: EntityManager): Promise<string[]> {
  const sequences = await manager.query<{ name: string }[]>(
    `SELECT relname AS name FROM pg_class
     WHERE relnamespace = ${HERE} AND relkind = 'S' AND relname <> '${MIGRATIONS_TABLE}_id_seq' ORDER BY relname`,
  );
  return sequences.map(({ name }) => name);
}

export async function hasRows(manager: EntityManager, table: string): Promise<boolean> {
  const rows = await manager.query<unknown[]>(`SELECT 1 FROM ${escapeIdentifier(table)} LIMIT 1`);
  return rows.length > 0;
}

/** Lets `work` fill the tables in any order. The keys are checked as they are put back. */
export async function withoutForeignKeys(
  manager: EntityManager,
  tables: readonly Table[],
  work: () => Promise<void>,
): Promise<void> {
  const keys = await manager.query<{ owner: string; name: string; definition: string }[]>(
    `SELECT quote_ident(relname) AS owner, quote_ident(conname) AS name, pg_get_constraintdef(key.oid) AS definition
     FROM pg_constraint AS key JOIN pg_class ON pg_class.oid = conrelid
     WHERE contype = 'f' AND relnamespace = ${HERE} AND relname = ANY($1::text[])`,
    [tables.map(({ name }) => name)],
  );
  for (const { owner, name } of keys) await manager.query(`ALTER TABLE ${owner} DROP CONSTRAINT ${name}`);
  await work();
  for (const { owner, name, definition } of keys) {
    await manager.query(`ALTER TABLE ${owner} ADD CONSTRAINT ${name} ${definition}`);
  }
}
