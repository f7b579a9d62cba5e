import type { Ordering } from '@annales/client';
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import type { StandingRow } from './tally';

// For each score that anybody has, `league_ranks` holds how many have it and how many are ahead. So a rank is
// one look-up, and a result changes a number of rows that depends on the spread of scores, not on the players.

export const ORDERINGS = ['rating', 'games', 'wins', 'winRate'] as const satisfies readonly Ordering[];

interface Shift {
  readonly game: string;
  readonly ordering: Ordering;
  readonly score: number;
  players: number;
}

const ADD_PLAYERS = `
  INSERT INTO league_ranks (game, ordering, score, players, ahead)
  SELECT game, ordering, score, players, 0 FROM json_populate_recordset(NULL::league_ranks, $1)
  ON CONFLICT (game, ordering, score) DO UPDATE SET players = league_ranks.players + excluded.players`;

const COUNT_THOSE_AHEAD = `
  INSERT INTO league_ranks (game, ordering, score, players, ahead)
  SELECT game, ordering, score, players, counted FROM (
    SELECT *, sum(players) OVER (PARTITION BY game, ordering ORDER BY score DESC) - players AS counted
    FROM league_ranks) AS ranks
  WHERE counted <> ahead
  ON CONFLICT (game, ordering, score) DO UPDATE SET ahead = excluded.ahead`;

/** An expression for the rank of a score, given expressions for all three. */
export function rankOf(game: string, ordering: string, score: string): string {
  return `(SELECT ahead + 1 FROM league_ranks AS ranks
    WHERE ranks.game = ${game} AND ordering = ${ordering} AND ranks.score = ${score})`;
}

/** Takes some standings out of the ranks, and puts others in. */
export async function shiftRanks(
  manager: EntityManager,
  before: readonly StandingRow[],
  after: readonly StandingRow[],
): Promise<void> {
  await manager.query(ADD_PLAYERS, [JSON.stringify(shiftsBetween(before, after))]);
  await manager.query('DELETE FROM league_ranks WHERE players = 0');
  await manager.query(COUNT_THOSE_AHEAD);
}

/** True if they had been wrong. */
export async function replaceRanks(
  manager: EntityManager,
  standings: readonly StandingRow[],
): Promise<boolean> {
  const readAll = (): Promise<unknown> =>
    manager.query('SELECT * FROM league_ranks ORDER BY game, ordering, score');
  const old = await readAll();
  await manager.query('DELETE FROM league_ranks');
  await shiftRanks(manager, [], standings);
  return !isDeepStrictEqual(old, await readAll());
}

function shiftsBetween(before: readonly StandingRow[], after: readonly StandingRow[]): Shift[] {
  const shifts = new Map<string, Shift>();
  const count = (standing: StandingRow, players: number): void => {
    for (const ordering of ORDERINGS) {
      const { game, listed, [ordering]: score } = standing;
      if (!listed || score === null) continue;
      const key = `${game}/${ordering}/${score}`;
      const shift = shifts.get(key) ?? { game, ordering, score, players: 0 };
      shift.players += players;
      shifts.set(key, shift);
    }
  };
  for (const standing of before) count(standing, -1);
  for (const standing of after) count(standing, 1);
  return [...shifts.values()].filter(({ players }) => players !== 0);
}
