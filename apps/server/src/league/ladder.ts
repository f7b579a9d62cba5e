import type { LeaderboardRow, Ordering } from '@annales/client';
import type { EntityManager } from 'typeorm';
import { nameOf } from './players';
import { rankOf } from './projection/ranks';

/** A score, what parts equal scores, and a player's id. */
export const CURSOR = /^-?\d{1,9}_-?\d{1,9}_[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** Each pair begins an index. */
const COLUMNS: Readonly<Record<Ordering, readonly [score: string, tieBreak: string]>> = {
  rating: ['rating', 'games'],
  games: ['games', 'rating'],
  wins: ['wins', 'rating'],
  winRate: ['win_rate', 'games'],
};

export interface Place extends Omit<LeaderboardRow, 'mine'> {
  readonly cursor: string;
}

/** One ordering of one game's players. It seeks in an index and never counts, so depth and size cost nothing. */
export class Ladder {
  private readonly score: string;
  private readonly key: readonly string[];

  constructor(
    private readonly manager: EntityManager,
    private readonly game: string,
    private readonly ordering: Ordering,
  ) {
    [this.score] = COLUMNS[ordering];
    this.key = [...COLUMNS[ordering], 'player_id'];
  }

  /** From the top, if there is no cursor. */
  downFrom(cursor: string | undefined, count: number): Promise<Place[]> {
    const start = cursor === undefined ? '' : `AND (${this.key.join(', ')}) <= ($3, $4, $5)`;
    const order = this.key.map((column) => `${column} DESC`).join(', ');
    return this.select(`${start} ORDER BY ${order} LIMIT ${count}`, cursor?.split('_') ?? []);
  }

  /** The nearest first. */
  above(cursor: string, count: number): Promise<Place[]> {
    const key = this.key.join(', ');
    return this.select(`AND (${key}) > ($3, $4, $5) ORDER BY ${key} LIMIT ${count}`, cursor.split('_'));
  }

  async placeOf(playerId: string): Promise<Place | undefined> {
    return (await this.select('AND player_id = $3', [playerId]))[0];
  }

  async size(): Promise<number> {
    const [last] = await this.manager.query<{ size: number }[]>(
      'SELECT ahead + players AS size FROM league_ranks WHERE game = $1 AND ordering = $2 ORDER BY score LIMIT 1',
      [this.game, this.ordering],
    );
    return last?.size ?? 0;
  }

  private select(clauses: string, parameters: readonly string[]): Promise<Place[]> {
    return this.manager.query(
      `SELECT ${rankOf('$1', '$2', this.score)} AS rank, player_id AS "playerId", ${nameOf('player_id')} AS name,
         rating, games, wins, draws, win_rate AS "winRate", concat_ws('_', ${this.key.join(', ')}) AS cursor
       FROM league_standings WHERE game = $1 AND listed AND ${this.score} IS NOT NULL ${clauses}`,
      [this.game, this.ordering, ...parameters],
    );
  }
}
