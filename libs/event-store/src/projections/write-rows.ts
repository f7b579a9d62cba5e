import type { EntityManager } from 'typeorm';
import type { Projection } from './projection';

type Table = Projection['table'];

/** Some of one stream's rows. */
export interface Filing {
  readonly streamId: string;
  readonly rows: readonly object[];
}

/** Inserts the rows of any number of streams in one statement, replacing any that have the same primary key. */
export async function writeRows(
  manager: EntityManager,
  table: Table,
  filings: readonly Filing[],
): Promise<void> {
  const records = filings.flatMap(({ streamId, rows }) => rows.map((row) => ({ streamId, ...row })));
  if (records.length > 0) await manager.query(upsertInto(manager, table), [JSON.stringify(records)]);
}

/** TypeORM's own `upsert` spends more on building its statement than the database does on running it. */
function upsertInto({ dataSource }: EntityManager, table: Table): string {
  const { driver } = dataSource;
  const { tableName, columns, primaryColumns } = dataSource.getMetadata(table);
  const namesOf = (some: typeof columns): string[] =>
    some.map(({ databaseName }) => driver.escape(databaseName));
  const fields = columns.map(
    (column) => `${driver.escape(column.propertyName)} ${driver.normalizeType(column)}`,
  );
  const changes = namesOf(columns.filter(({ isPrimary }) => !isPrimary)).map(
    (name) => `${name} = excluded.${name}`,
  );
  return `
    INSERT INTO ${driver.escape(tableName)} (${namesOf(columns).join()})
    SELECT * FROM json_to_recordset($1) AS record (${fields.join()})
    ON CONFLICT (${namesOf(primaryColumns).join()}) DO UPDATE SET ${changes.join()}`;
}
