import type { Spying } from '@annales/diplomacy/extras';
import type { EntityManager } from 'typeorm';
import { pairOf } from '../../chat/rooms';
import type { Belongings } from '../../games/hosted-games';
import type { SeatedGame } from '../../games/seated-game';
import { againstTheRules } from '../../problems/problem';

// Each of these is part of a transaction.

const MOST_EXCERPTS = 3;
const LATEST_MESSAGES = 10;
const LONGEST_EXCERPT = 160;

const INSERT_REPORT = 'INSERT INTO spy_reports (game_id, side, year, reader_id) VALUES ($1, $2, $3, $4)';

/** $5 is the person who plays $6. The other in room $4 plays $7. */
const INSERT_EXCERPTS = `
  INSERT INTO spy_excerpts (game_id, side, year, author_id, message_id, author_side, length)
  SELECT $1, $2, $3, author_id, id, CASE author_id WHEN $5 THEN $6 ELSE $7 END, ${LONGEST_EXCERPT}
  FROM (
    SELECT author_id, id FROM chat_messages WHERE game_id = $1 AND pair = $4 AND text IS NOT NULL
    ORDER BY number DESC LIMIT ${LATEST_MESSAGES}
  ) AS latest
  ORDER BY random() LIMIT ${MOST_EXCERPTS}`;

/** It needs the game's lock, under which no message can be sent and no seat can change hands. */
export async function fileReport(
  manager: EntityManager,
  { stream, seats }: SeatedGame,
  { power, on, year }: Spying,
): Promise<void> {
  const playerOf = (side: string): string | null => seats.find((seat) => seat.side === side)?.userId ?? null;
  const [one, other] = [playerOf(on[0]), playerOf(on[1])];
  if (one === null || other === null || one === other) {
    const detail = `"${on[0]}" and "${on[1]}" have no private chat, since they are not played by two people.`;
    throw againstTheRules('no-private-chat', detail);
  }
  const key = [stream.id, power, year];
  await manager.query(INSERT_REPORT, [...key, playerOf(power)]);
  await manager.query(INSERT_EXCERPTS, [...key, pairOf(one, other), one, ...on]);
}

export const SPY_BELONGINGS: Belongings = {
  async erase(manager, userId) {
    await manager.query('DELETE FROM spy_reports WHERE reader_id = $1', [userId]);
  },
  async move(manager, from, to) {
    await manager.query('UPDATE spy_reports SET reader_id = $2 WHERE reader_id = $1', [from, to]);
  },
};
