import type { ChatMessage } from '@annales/client';
import type { EntityManager } from 'typeorm';
import type { Pair } from './rooms';

export interface Tally {
  readonly gameId: string;
  readonly pair: Pair;
  readonly last: number;
  readonly unread: number;
}

export interface StoredMessage {
  readonly gameId: string;
  readonly pair: Pair;
  readonly message: ChatMessage;
}

type Row = Omit<ChatMessage, 'sentAt'> & Omit<StoredMessage, 'message'> & { sentAt: Date };

/** To user $1. An erased message keeps its row, so that its number is never given again. */
const IS_SHOWN = `
  text IS NOT NULL AND NOT EXISTS (SELECT FROM mutes WHERE muted_id = author_id AND mutes.user_id = $1)`;

const TALLY_ROOMS = `
  SELECT game_id AS "gameId", pair::text[], max(number) AS last,
    count(*) FILTER (WHERE number > coalesce(through, 0) AND author_id <> $1 AND ${IS_SHOWN})::integer AS unread
  FROM chat_messages LEFT JOIN (SELECT * FROM chat_reads WHERE user_id = $1) AS reads USING (game_id, pair)
  WHERE game_id = ANY($2) AND (pair = '{}' OR $1 = ANY(pair))
  GROUP BY game_id, pair`;

/** Those of a user's rooms, in some games, in which anything has been said. */
export function tallyRooms(
  manager: EntityManager,
  userId: string,
  gameIds: readonly string[],
): Promise<Tally[]> {
  return manager.query(TALLY_ROOMS, [userId, gameIds]);
}

export async function lastNumberIn(manager: EntityManager, gameId: string, pair: Pair): Promise<number> {
  const [{ last }] = await manager.query<[{ last: number }]>(
    'SELECT coalesce(max(number), 0) AS last FROM chat_messages WHERE game_id = $1 AND pair = $2',
    [gameId, pair],
  );
  return last;
}

export async function messagesBetween(
  manager: EntityManager,
  readerId: string,
  { gameId, pair }: Omit<StoredMessage, 'message'>,
  [after, through]: readonly [number, number],
): Promise<ChatMessage[]> {
  const condition = `${IS_SHOWN} AND game_id = $2 AND pair = $3 AND number > $4::bigint AND number <= $5`;
  const found = await select(manager, condition, [readerId, gameId, pair, after, through]);
  return found.map(({ message }) => message);
}

export async function findMessage(
  manager: EntityManager,
  authorId: string,
  messageId: string,
): Promise<StoredMessage | undefined> {
  const [found] = await select(manager, 'author_id = $1 AND chat_messages.id = $2', [authorId, messageId]);
  return found;
}

async function select(
  manager: EntityManager,
  condition: string,
  values: unknown[],
): Promise<StoredMessage[]> {
  const rows = await manager.query<Row[]>(
    `SELECT game_id AS "gameId", pair::text[], number, author_id AS "authorId", name, side, text, sent_at AS "sentAt"
     FROM chat_messages JOIN users ON users.id = author_id WHERE ${condition} ORDER BY number`,
    values,
  );
  return rows.map(({ gameId, pair, sentAt, ...message }) => ({
    gameId,
    pair,
    message: { ...message, sentAt: sentAt.toISOString() },
  }));
}
