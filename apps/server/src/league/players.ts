import { HttpStatus } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { EntityManager } from 'typeorm';
import type { User } from '../accounts/tokens';
import type { HostedGames } from '../games/hosted-games';
import { orProblem, ProblemError } from '../problems/problem';

export interface LeaguePlayer {
  /** Null for a caller who has never begun a rated game. */
  readonly id: string | null;
  readonly name: string;
  readonly mine: boolean;
}

const SELECT_PLAYER = `
  SELECT league_players.id, name, user_id = $1 AS mine FROM league_players JOIN users ON users.id = user_id`;

/** An expression for the name that a player goes by, or null once they have retired. */
export function nameOf(playerId: string): string {
  return `(SELECT name FROM users WHERE id = (SELECT user_id FROM league_players WHERE id = ${playerId}))`;
}

export async function ownPlayer(manager: EntityManager, caller: User): Promise<LeaguePlayer> {
  const [player] = await manager.query<LeaguePlayer[]>(`${SELECT_PLAYER} WHERE user_id = $1`, [caller.id]);
  return player ?? { id: null, name: caller.name, mine: true };
}

/** `id` may be `me`. */
export async function findPlayer(manager: EntityManager, caller: User, id: string): Promise<LeaguePlayer> {
  if (id === 'me') return ownPlayer(manager, caller);
  const [player] = isUUID(id, 'loose')
    ? await manager.query<LeaguePlayer[]>(`${SELECT_PLAYER} WHERE league_players.id = $2`, [caller.id, id])
    : [];
  if (player) return player;
  throw new ProblemError(HttpStatus.NOT_FOUND, 'player-not-found', 'The league has no player with this id.');
}

/** Returns the game's id as it is stored. */
export function requireLeague(hosted: HostedGames, game: string): string {
  const { id } = orProblem(hosted.find(game), HttpStatus.NOT_FOUND);
  if (!hosted.recorded.includes(id)) return id;
  throw new ProblemError(
    HttpStatus.NOT_FOUND,
    'no-league',
    `Nobody sits down to "${id}", so it has no league.`,
  );
}
