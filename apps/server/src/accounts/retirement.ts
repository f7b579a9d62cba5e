import type { EntityManager } from 'typeorm';
import { eraseChat, moveChat } from '../chat/retirement';
import { IDS_OF_A_USERS_GAMES } from '../games/games';
import type { HostedGames } from '../games/hosted-games';
import { leaveTournaments } from '../tournaments/retirement';
import { retireFromLeague } from '../league/entrants';
import { UserRecord } from './records';
import { revokeTokens, type TokensRevoked } from './tokens';

// The two ends that a user can come to. Each is part of a transaction.

const ERASED = { name: 'A departed player', username: null, usernameKey: null, passwordHash: null };

/** Leaves nothing personal. Resolves to the news to publish after the commit. */
export async function eraseUser(
  manager: EntityManager,
  hosted: HostedGames,
  id: string,
): Promise<TokensRevoked> {
  await manager.update(UserRecord, id, { ...ERASED, departed: true });
  await manager.query('DELETE FROM spectators WHERE user_id = $1', [id]);
  await leaveTournaments(manager, id);
  await manager.query('DELETE FROM room_moves WHERE user_id = $1', [id]);
  await eraseChat(manager, id);
  await retireFromLeague(manager, id);
  for (const belongings of hosted.belongings) await belongings.erase(manager, id);
  return revokeTokens(manager, id, () => true);
}

/** Gives all that a guest has to an account. */
export async function moveBelongings(
  manager: EntityManager,
  hosted: HostedGames,
  from: string,
  to: string,
): Promise<void> {
  const statements = [
    `UPDATE games SET revision = revision + 1, host_id = CASE host_id WHEN $1 THEN $2 ELSE host_id END
     WHERE id IN (${IDS_OF_A_USERS_GAMES})`,
    'UPDATE seats SET user_id = $2 WHERE user_id = $1',
    'INSERT INTO spectators SELECT game_id, $2 FROM spectators WHERE user_id = $1 ON CONFLICT DO NOTHING',
  ];
  for (const statement of statements) await manager.query(statement, [from, to]);
  await moveChat(manager, from, to);
  for (const belongings of hosted.belongings) await belongings.move(manager, from, to);
}
