import { HttpStatus } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { EntityManager } from 'typeorm';
import type { User } from '../accounts/tokens';
import type { Belongings } from '../games/hosted-games';
import { ProblemError } from '../problems/problem';

const TABLES = {
  soldier: 'arena_soldiers',
  battle: 'arena_battles',
  series: 'arena_series',
  entry: 'arena_entries',
};

type Kind = keyof typeof TABLES;

/** A battle's log stays, as every log does. It holds no name, source or remark. */
export const ARENA_BELONGINGS: Belongings = {
  async erase(manager, userId) {
    for (const table of Object.values(TABLES)) {
      await manager.query(`DELETE FROM ${table} WHERE owner_id = $1`, [userId]);
    }
  },
  async move(manager, from, to) {
    for (const table of Object.values(TABLES)) {
      await manager.query(`UPDATE ${table} SET owner_id = $2 WHERE owner_id = $1`, [from, to]);
    }
  },
};

/** Makes one user's writes take turns, so that a count stays true, and nothing outlives a deleted account. */
export async function lockOwner(manager: EntityManager, { id }: User): Promise<void> {
  const lock = 'SELECT id FROM users WHERE id = $1 AND NOT departed FOR NO KEY UPDATE';
  if ((await manager.query<unknown[]>(lock, [id])).length > 0) return;
  throw new ProblemError(HttpStatus.UNAUTHORIZED, 'not-signed-in', 'This account has been deleted.');
}

/** Somebody else's is not told apart from one that does not exist. */
export async function requireOwn(manager: EntityManager, user: User, kind: Kind, id: string): Promise<void> {
  const select = `SELECT id FROM ${TABLES[kind]} WHERE id = $1 AND owner_id = $2`;
  const rows = isUUID(id, 'loose') ? await manager.query<unknown[]>(select, [id, user.id]) : [];
  if (rows.length === 0) throw notFound(kind);
}

export function notFound(kind: Kind): ProblemError {
  return new ProblemError(HttpStatus.NOT_FOUND, `${kind}-not-found`, `You have no ${kind} with this id.`);
}
