// Who may see a game: asked of one game for many users, and of many games for one user.

import type { EntityManager } from 'typeorm';
import { membersOf, type SeatedGame } from './seated-game';

/** Whoever was rated for a game may look back on it, even if they left before its end. */
const RATED_FOR = `
  SELECT game_id, user_id FROM league_entrants
    JOIN league_players ON league_players.id = player_id JOIN games ON games.id = game_id
  WHERE outcome IS NOT NULL`;

/** Those of some users who may see a game. */
export async function audienceAmong(
  manager: EntityManager,
  game: SeatedGame,
  userIds: readonly string[],
): Promise<Set<string>> {
  const { settings, stream } = game;
  if (settings.public && settings.spectators) return new Set(userIds);
  const members = membersOf(game);
  const audience = new Set(userIds.filter((id) => members.has(id)));
  if (audience.size === userIds.length) return audience;
  const admitted = await manager.query<{ id: string }[]>(
    `SELECT user_id AS id FROM (SELECT game_id, user_id FROM spectators WHERE $3 UNION ALL ${RATED_FOR}) AS admitted
     WHERE game_id = $1 AND user_id = ANY($2)`,
    [stream.id, userIds, settings.spectators],
  );
  for (const { id } of admitted) audience.add(id);
  return audience;
}

/** Those of some games that a user may see, by the rule of `audienceAmong`. */
export async function idsSeenBy(
  manager: EntityManager,
  userId: string,
  among: readonly string[],
): Promise<string[]> {
  const rows = await manager.query<{ id: string }[]>(
    `SELECT id FROM games WHERE id = ANY($2) AND (host_id = $1
       OR EXISTS (SELECT FROM seats WHERE game_id = id AND user_id = $1)
       OR (id, $1) IN (${RATED_FOR} AND user_id = $1 AND game_id = ANY($2))
       OR spectators AND (public OR EXISTS (SELECT FROM spectators WHERE game_id = id AND user_id = $1)))`,
    [userId, among],
  );
  return rows.map(({ id }) => id);
}
