import type { EntityManager } from 'typeorm';

export interface ProjectedTable {
  readonly name: string;
  readonly key: readonly string[];
  readonly others: readonly string[];
}

export const STANDINGS: ProjectedTable = {
  name: 'league_standings',
  key: ['player_id', 'game'],
  others: ['rating', 'games', 'wins', 'draws', 'win_rate', 'listed'],
};

export const HISTORY: ProjectedTable = {
  name: 'league_history',
  key: ['version', 'player_id'],
  others: ['game', 'game_id', 'side', 'players', 'result', 'change', 'rating', 'ended_at'],
};

export const RETIREES: ProjectedTable = { name: 'league_retirees', key: ['player_id'], others: [] };

/** Writes those of some rows that the table lacks, or has otherwise. True if there were any. */
export async function putRows(
  manager: EntityManager,
  { name, key, others }: ProjectedTable,
  rows: readonly object[],
): Promise<boolean> {
  const assignments = [...key, ...others].map((column) => `${column} = excluded.${column}`);
  const [{ count }] = await manager.query<[{ count: number }]>(
    `WITH written AS (
       INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)
       ON CONFLICT (${key.join(', ')}) DO UPDATE SET ${assignments.join(', ')}
         WHERE ${name} IS DISTINCT FROM excluded
       RETURNING 1)
     SELECT count(*)::integer FROM written`,
    [asJson(rows)],
  );
  return count > 0;
}

/** Leaves just these rows in the part of a table that `scope` picks out. True if it held anything else. */
export async function replaceRows(
  manager: EntityManager,
  table: ProjectedTable,
  rows: readonly object[],
  scope = 'true',
): Promise<boolean> {
  const key = table.key.join(', ');
  const [, deleted] = await manager.query<[unknown, number]>(
    `DELETE FROM ${table.name} WHERE (${key}) IN (
       SELECT ${key} FROM ${table.name} WHERE ${scope}
       EXCEPT SELECT ${key} FROM json_populate_recordset(NULL::${table.name}, $1))`,
    [asJson(rows)],
  );
  return (await putRows(manager, table, rows)) || deleted > 0;
}

function asJson(rows: readonly object[]): string {
  const columnOf = (field: string): string =>
    field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  const asColumns = (row: object): object =>
    Object.fromEntries(Object.entries(row).map(([field, value]) => [columnOf(field), value]));
  return JSON.stringify(rows.map(asColumns));
}
