import { EventStore } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { STARTING_RATING } from './elo';
import { LeagueProjection } from './projection/league-projection';

const SELECT_RATINGS = `
  SELECT user_id AS "userId", rating FROM league_players JOIN league_standings ON player_id = id
  WHERE game = $1 AND user_id = ANY($2)`;

@Injectable()
export class Ratings {
  constructor(
    private readonly store: EventStore,
    private readonly projection: LeagueProjection,
  ) {}

  /** Whoever is unrated has the starting rating. It must not be called inside a transaction. */
  async of(game: string, userIds: readonly string[]): Promise<Map<string, number>> {
    await this.projection.catchUp();
    const rows = await this.store.manager.query<{ userId: string; rating: number }[]>(SELECT_RATINGS, [
      game,
      userIds,
    ]);
    const ratings = new Map(userIds.map((id) => [id, STARTING_RATING]));
    for (const { userId, rating } of rows) ratings.set(userId, rating);
    return ratings;
  }

  async ofOne(game: string, userId: string): Promise<number> {
    return (await this.of(game, [userId])).get(userId) ?? STARTING_RATING;
  }
}
