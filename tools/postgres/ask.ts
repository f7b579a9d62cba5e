import { Client } from 'pg';

/** Runs SQL on a connection of its own. Of a single statement, it resolves to the rows. */
export async function ask<Row extends object>(
  url: string,
  sql: string,
  parameters?: unknown[],
): Promise<Row[]> {
  const client = new Client(url);
  await client.connect();
  const { rows } = await client.query(sql, parameters).finally(() => client.end());
  return rows as Row[];
}
