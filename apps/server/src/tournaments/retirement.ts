import type { EntityManager } from 'typeorm';

const STATEMENTS = [
  `DELETE FROM tournaments WHERE organiser_id = $1 AND stage = 'sign-up'`,
  `UPDATE tournaments SET name = 'A tournament' WHERE organiser_id = $1`,
  `DELETE FROM tournament_entrants WHERE user_id = $1 AND tournament_id IN (
     SELECT id FROM tournaments JOIN tournament_entrants ON tournament_id = id
     WHERE user_id = $1 AND stage = 'sign-up' FOR NO KEY UPDATE OF tournaments)`,
];

/** A tournament that has started goes on without the user. Part of a transaction. */
export async function leaveTournaments(manager: EntityManager, userId: string): Promise<void> {
  for (const statement of STATEMENTS) await manager.query(statement, [userId]);
}
