import type { ByTeam, Remark } from '@annales/arena';
import type { BattleSummary, CreatedBattle } from '@annales/client';
import type { EntityManager } from 'typeorm';
import type { User } from '../../accounts/tokens';

const MOST_LISTED = 50;

const COLUMNS = 'id, fighters, settings, result, fought_at AS "foughtAt"';

interface Row extends Pick<BattleSummary, 'id' | 'fighters' | 'settings'> {
  readonly result: NonNullable<BattleSummary['result']>;
  readonly foughtAt: Date;
}

interface Remarks {
  readonly remarks: readonly Remark[] | null;
  readonly remarksDropped: ByTeam<number>;
}

export async function listBattles(manager: EntityManager, user: User): Promise<BattleSummary[]> {
  const select = `SELECT ${COLUMNS} FROM arena_battles WHERE owner_id = $1 ORDER BY number DESC LIMIT ${MOST_LISTED}`;
  return (await manager.query<Row[]>(select, [user.id])).map(summaryOf);
}

/** Its remarks are for its owner alone: they can quote the source. */
export async function findBattle(
  manager: EntityManager,
  user: User,
  id: string,
): Promise<(BattleSummary & Remarks) | undefined> {
  const [row] = await manager.query<(Row & Remarks)[]>(
    `SELECT ${COLUMNS}, CASE WHEN owner_id = $2 THEN remarks END AS remarks, remarks_dropped AS "remarksDropped"
     FROM arena_battles WHERE id = $1`,
    [id, user.id],
  );
  return row && { ...row, ...summaryOf(row) };
}

export async function findOpened(manager: EntityManager, origin: string): Promise<CreatedBattle | undefined> {
  const select = 'SELECT id FROM arena_battles WHERE origin = $1 ORDER BY number LIMIT 1';
  return (await manager.query<CreatedBattle[]>(select, [origin]))[0];
}

function summaryOf(row: Row): BattleSummary {
  return { ...row, seed: row.result.seed, foughtAt: row.foughtAt.toISOString() };
}
