import type { EntityManager } from 'typeorm';

// What becomes of a user's chat when the user is no more. Each is part of a transaction.

/** The pair of a row, with user $2 in the place of user $1. */
const NEW_PAIR = 'ARRAY(SELECT unnest(array_replace(moved.pair, $1::uuid, $2::uuid)) ORDER BY 1)';

/** Two rooms with the same person in one game cannot be made one, since their numbers would clash. */
const MOVE_ROOMS = `
  UPDATE chat_messages AS moved SET pair = ${NEW_PAIR}
  WHERE $1 = ANY(pair) AND $2 <> ALL(pair)
    AND NOT EXISTS (SELECT FROM chat_messages WHERE game_id = moved.game_id AND pair = ${NEW_PAIR})`;

const COPY_READS = `
  INSERT INTO chat_reads (game_id, user_id, pair, through)
  SELECT game_id, CASE user_id WHEN $1 THEN $2::uuid ELSE user_id END, ${NEW_PAIR}, through
  FROM chat_reads AS moved WHERE user_id = $1::uuid OR $1 = ANY(pair)
  ON CONFLICT DO NOTHING`;

/** A mute follows both of its people, so that signing in is no way to be heard again. */
const COPY_MUTES = `
  INSERT INTO mutes (muted_id, user_id)
  SELECT muted_id, $2::uuid FROM mutes WHERE user_id = $1 AND muted_id <> $2
  UNION SELECT $2, user_id FROM mutes WHERE muted_id = $1 AND user_id <> $2
  ON CONFLICT DO NOTHING`;

const MOVE_MESSAGES = 'UPDATE chat_messages SET author_id = $2 WHERE author_id = $1';

export async function moveChat(manager: EntityManager, from: string, to: string): Promise<void> {
  for (const statement of [MOVE_ROOMS, COPY_READS, COPY_MUTES, MOVE_MESSAGES]) {
    await manager.query(statement, [from, to]);
  }
}

export async function eraseChat(manager: EntityManager, userId: string): Promise<void> {
  await manager.query('UPDATE chat_messages SET text = NULL WHERE author_id = $1', [userId]);
  await manager.query('DELETE FROM chat_reads WHERE user_id = $1', [userId]);
  await manager.query('DELETE FROM mutes WHERE $1 IN (user_id, muted_id)', [userId]);
}
