import type { SoldierDetail, SoldierSource, SoldierSummary, SoldierVersion } from '@annales/client';
import { HttpStatus } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { EntityManager } from 'typeorm';
import type { User } from '../../accounts/tokens';
import { ProblemError } from '../../problems/problem';
import { LAST_VERSION } from '../fighters/bodies';
import { notFound } from '../owners';

type Row<Reply> = Omit<Reply, 'savedAt'> & { readonly savedAt: Date };

const SELECT_SOLDIERS = `
  SELECT id, name, version, saved_at AS "savedAt"
  FROM arena_soldiers CROSS JOIN LATERAL (
    SELECT version, saved_at FROM arena_soldier_versions WHERE soldier_id = id ORDER BY version DESC LIMIT 1
  ) AS latest
  WHERE owner_id = $1`;

const VERSION_COLUMNS = 'version, octet_length(source) AS bytes, saved_at AS "savedAt"';

export async function listSoldiers(manager: EntityManager, user: User): Promise<SoldierSummary[]> {
  const select = `${SELECT_SOLDIERS} ORDER BY saved_at DESC, id`;
  return (await manager.query<Row<SoldierSummary>[]>(select, [user.id])).map(dated);
}

export async function findSoldier(manager: EntityManager, user: User, id: string): Promise<SoldierSummary> {
  const select = `${SELECT_SOLDIERS} AND id = $2`;
  const [row] = isUUID(id, 'loose') ? await manager.query<Row<SoldierSummary>[]>(select, [user.id, id]) : [];
  if (!row) throw notFound('soldier');
  return dated(row);
}

export async function viewSoldier(manager: EntityManager, user: User, id: string): Promise<SoldierDetail> {
  const soldier = await findSoldier(manager, user, id);
  const { source } = await findVersion(manager, id, soldier.version);
  return { ...soldier, source, versions: await listVersions(manager, id) };
}

export async function listVersions(manager: EntityManager, soldierId: string): Promise<SoldierVersion[]> {
  const select = `SELECT ${VERSION_COLUMNS} FROM arena_soldier_versions WHERE soldier_id = $1 ORDER BY version DESC`;
  return (await manager.query<Row<SoldierVersion>[]>(select, [soldierId])).map(dated);
}

/** Does not ask whose soldier it is. */
export async function findVersion(
  manager: EntityManager,
  soldierId: string,
  version: number,
): Promise<SoldierSource> {
  const select = `SELECT ${VERSION_COLUMNS}, source FROM arena_soldier_versions WHERE soldier_id = $1 AND version = $2`;
  const [row] =
    version <= LAST_VERSION ? await manager.query<Row<SoldierSource>[]>(select, [soldierId, version]) : [];
  if (row) return dated(row);
  throw new ProblemError(
    HttpStatus.NOT_FOUND,
    'version-not-found',
    `This soldier has no version ${version}.`,
  );
}

function dated<Fields>(row: Fields & { savedAt: Date }): Omit<Fields, 'savedAt'> & { savedAt: string } {
  return { ...row, savedAt: row.savedAt.toISOString() };
}
