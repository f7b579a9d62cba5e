import type { TournamentSummary } from '@annales/client';
import type { EntityManager } from 'typeorm';
import type { User } from '../accounts/tokens';

const SELECT_SUMMARIES = `
  SELECT id, name, game, seats, size, turn_seconds AS "turnSeconds", turn_limit AS "turnLimit", stage,
    (SELECT json_build_object('name', name, 'mine', id = $1) FROM users WHERE id = organiser_id) AS organiser,
    (SELECT count(*)::integer FROM tournament_entrants WHERE tournament_id = tournaments.id) AS "entrantCount",
    EXISTS (SELECT FROM tournament_entrants WHERE tournament_id = tournaments.id AND user_id = $1) AS entered,
    (SELECT users.name FROM tournament_entrants JOIN users ON users.id = user_id
      WHERE stage = 'finished' AND tournament_id = tournaments.id AND seed = (
        SELECT winner FROM tournament_boards WHERE tournament_id = tournaments.id ORDER BY round DESC LIMIT 1)
    ) AS champion
  FROM tournaments`;

/** In `clauses`, the user's id is $1, and `parameters` follow it. */
export function selectSummaries(
  manager: EntityManager,
  user: User,
  clauses: string,
  parameters: readonly unknown[] = [],
): Promise<TournamentSummary[]> {
  return manager.query(`${SELECT_SUMMARIES} ${clauses}`, [user.id, ...parameters]);
}
