import type { EntityManager } from 'typeorm';
import type { User } from '../../accounts/tokens';
import { againstTheRules } from '../../problems/problem';
import { requireSmallEnough } from '../fighters/source-size';

// Each of these is part of a transaction that has locked the owner. At a limit, nothing is dropped to make room.

const MOST_SOLDIERS = 50;
const MOST_VERSIONS = 200;
const MOST_MB = 4;

const SELECT_USE = `
  SELECT (count(*) FILTER (WHERE id = $2))::integer AS versions,
    coalesce(sum(octet_length(source)), 0)::float8 AS bytes
  FROM arena_soldiers JOIN arena_soldier_versions ON soldier_id = id WHERE owner_id = $1`;

/** The number of a deleted version is never given out again, since battles name it. */
const INSERT_VERSION = `
  WITH soldier AS (UPDATE arena_soldiers SET versions_made = versions_made + 1 WHERE id = $1 RETURNING *)
  INSERT INTO arena_soldier_versions (soldier_id, version, source) SELECT id, versions_made, $2 FROM soldier`;

export async function requireRoomForSoldier(manager: EntityManager, user: User): Promise<void> {
  const soldiers = await manager.query<unknown[]>('SELECT id FROM arena_soldiers WHERE owner_id = $1', [
    user.id,
  ]);
  if (soldiers.length < MOST_SOLDIERS) return;
  throw againstTheRules('too-many-soldiers', `You may keep ${MOST_SOLDIERS} soldiers. Delete one first.`);
}

export async function addVersion(
  manager: EntityManager,
  user: User,
  soldierId: string,
  source: string,
): Promise<void> {
  requireSmallEnough(source);
  const [use] = await manager.query<[{ versions: number; bytes: number }]>(SELECT_USE, [user.id, soldierId]);
  if (use.versions >= MOST_VERSIONS) {
    const detail = `A soldier may have ${MOST_VERSIONS} versions. Delete one, or save this as a new soldier.`;
    throw againstTheRules('too-many-versions', detail);
  }
  if (use.bytes + Buffer.byteLength(source) > MOST_MB * 1024 * 1024) {
    const detail = `Your soldiers may come to ${MOST_MB} MB in all. Delete a soldier or a version first.`;
    throw againstTheRules('too-much-source', detail);
  }
  await manager.query(INSERT_VERSION, [soldierId, source]);
}
