import type { EntityManager } from 'typeorm';

// Where people have been moved to, so that whoever still looks at their old room can follow.

const SELECT_MOVE = `
  SELECT to_id AS id FROM room_moves AS move
  WHERE user_id = $1 AND from_id = $2 AND EXISTS (SELECT FROM seats WHERE game_id = to_id AND user_id = $1)
    AND NOT EXISTS (SELECT FROM seats WHERE game_id = from_id AND user_id = $1)`;

/** Part of a transaction. Earlier moves are pointed at the new room too. */
export async function noteMove(
  manager: EntityManager,
  userId: string,
  from: string,
  to: string,
): Promise<void> {
  await manager.query('UPDATE room_moves SET to_id = $3 WHERE user_id = $1 AND to_id = $2', [
    userId,
    from,
    to,
  ]);
  await manager.query(
    `INSERT INTO room_moves (user_id, from_id, to_id) VALUES ($1, $2, $3)
     ON CONFLICT (user_id, from_id) DO UPDATE SET to_id = $3`,
    [userId, from, to],
  );
}

/** For someone who sits down in a room afresh. */
export async function forgetMove(manager: EntityManager, userId: string, from: string): Promise<void> {
  await manager.query('DELETE FROM room_moves WHERE user_id = $1 AND from_id = $2', [userId, from]);
}

export async function movedTo(manager: EntityManager, userId: string, from: string): Promise<string | null> {
  const [move] = await manager.query<{ id: string }[]>(SELECT_MOVE, [userId, from]);
  return move?.id ?? null;
}
