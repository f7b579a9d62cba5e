import type { Outcome, Side, Step } from '@annales/engine';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { playersOf, type SeatedGame } from '../games/seated-game';
import { exclusionAtStart, isSpoiltByUndo } from './exclusions';
import { type Finisher, LEAGUE } from './stream';

// What the league notes as a game goes on. Each of these is part of the transaction that makes it so.

/** One of those who began a rated game, whoever has the seat now. */
export interface StoredEntrant {
  readonly side: Side;
  readonly playerId: string;
  readonly hasLeft: boolean;
  readonly hasUndone: boolean;
}

/** The lock keeps an account that is being deleted from gaining a new link to the league. */
const ADMIT_PLAYERS = `
  INSERT INTO league_players (id, user_id)
  SELECT new.id, users.id FROM unnest($1::uuid[], $2::uuid[]) AS new (id, user_id) JOIN users ON users.id = user_id
  WHERE NOT departed ORDER BY users.id FOR SHARE OF users
  ON CONFLICT (user_id) DO NOTHING`;

const INSERT_ENTRANTS = `
  INSERT INTO league_entrants (game_id, side, player_id)
  SELECT game_id, side, league_players.id FROM seats JOIN league_players USING (user_id) WHERE game_id = $1`;

const SELECT_ENTRANTS = `
  SELECT side, player_id AS "playerId", has_left AS "hasLeft", has_undone AS "hasUndone"
  FROM league_entrants JOIN seats USING (game_id, side) WHERE game_id = $1 ORDER BY place`;

/** Settles, as a game starts, whether it is rated and who is playing for a rating. */
export async function enterInLeague(manager: EntityManager, game: SeatedGame): Promise<void> {
  const { id } = game.stream;
  const exclusion = await exclusionAtStart(manager, game);
  await manager.query('INSERT INTO league_games (game_id, exclusion) VALUES ($1, $2)', [id, exclusion]);
  if (exclusion !== null) return;
  const userIds = playersOf(game);
  await manager.query(ADMIT_PLAYERS, [userIds.map(() => randomUUID()), userIds]);
  await manager.query(INSERT_ENTRANTS, [id]);
}

/** For good: to take the seat again does not undo it. */
export async function noteLeaving(manager: EntityManager, gameId: string, side: Side): Promise<void> {
  await manager.query('UPDATE league_entrants SET has_left = true WHERE game_id = $1 AND side = $2', [
    gameId,
    side,
  ]);
}

/**
 * Asks nothing of the database unless the step is an undo or ends the game. A game ends in one step, which only
 * one writer can commit, so its result is appended exactly once.
 */
export async function noteStep(manager: EntityManager, game: SeatedGame, step: Step): Promise<void> {
  const { id, rules } = game.stream;
  const [first] = step.entries;
  if (first?.type === 'Rewound') {
    await manager.query('UPDATE league_entrants SET has_undone = true WHERE game_id = $1 AND side = $2', [
      id,
      first.cause?.actor,
    ]);
  }
  const outcome = rules.outcome(step.position.state);
  if (outcome) await appendResult(manager, game, outcome, rules.mayReturn?.(step.position.state) ?? []);
}

export function readEntrants(manager: EntityManager, gameId: string): Promise<StoredEntrant[]> {
  return manager.query(SELECT_ENTRANTS, [gameId]);
}

/** @param away the sides that could have come back to the game, and did not. */
async function appendResult(
  manager: EntityManager,
  { stream }: SeatedGame,
  { winners }: Outcome,
  away: readonly Side[],
): Promise<void> {
  const entrants = await readEntrants(manager, stream.id);
  if (entrants.length === 0 || isSpoiltByUndo(entrants)) return;
  const players = entrants.map(({ playerId, side, hasLeft }): Finisher => {
    if (hasLeft || away.includes(side)) return { playerId, side, ending: 'leaver' };
    return { playerId, side, ending: winners.includes(side) ? 'winner' : 'loser' };
  });
  const data = { gameId: stream.id, game: stream.rules.id, endedAt: new Date().toISOString(), players };
  await LEAGUE.append(manager, { type: 'GameFinished', data });
}

/** Cuts the one link between an account and its results, which stay, since others' ratings rest on them. */
export async function retireFromLeague(manager: EntityManager, userId: string): Promise<void> {
  const [[player]] = await manager.query<[{ id: string }[], number]>(
    'DELETE FROM league_players WHERE user_id = $1 RETURNING id',
    [userId],
  );
  if (player) await LEAGUE.append(manager, { type: 'PlayerRetired', data: { playerId: player.id } });
}
