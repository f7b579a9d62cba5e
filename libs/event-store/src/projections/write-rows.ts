import type { EntityManager, ObjectLiteral } from 'typeorm';

/** Keeps a statement well under PostgreSQL's 65,535 parameters. */
const ROWS_PER_STATEMENT = 500;

/** Inserts the rows, replacing any that have the same primary key. */
export async function writeRows<Row extends ObjectLiteral>(
  manager: EntityManager,
  table: new () => Row,
  rows: readonly Row[],
): Promise<void> {
  const key = manager.dataSource.getMetadata(table).primaryColumns.map(({ propertyName }) => propertyName);
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    await manager.upsert<ObjectLiteral>(table, rows.slice(start, start + ROWS_PER_STATEMENT), key);
  }
}
