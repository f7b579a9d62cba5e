import { EventStore, KeyedQueue, Sharing } from '@annales/event-store';
import { Injectable, Optional } from '@nestjs/common';
import { Ratings } from '../../league/ratings';
import type { Room } from './matching';
import type { RoomTerms } from './room-terms';

type Row = Omit<Room, 'rating' | 'waitedMs'> & { since: Date | null };

/** Reads the waiting rooms. All that matchmaking knows is in the database, so a restart changes nothing. */
@Injectable()
export class Rooms {
  private readonly door = new KeyedQueue();

  constructor(
    private readonly store: EventStore,
    private readonly ratings: Ratings,
    @Optional() private readonly sharing?: Sharing,
  ) {}

  /** One at a time for each kind of game, at all nodes, so that two who come together do not open a room each. */
  inTurn<Result>(game: string, task: () => Promise<Result>): Promise<Result> {
    return this.door.run(game, () => this.sharing?.exclusively(`rooms of ${game}`, task) ?? task());
  }

  on({ rules, options }: RoomTerms): Promise<Room[]> {
    return this.select(rules.id, 'options::jsonb = $2::jsonb', [JSON.stringify(options)]);
  }

  occupied(game: string): Promise<Room[]> {
    return this.select(game, 'gathering_since IS NOT NULL', []);
  }

  async find(game: string, id: string): Promise<Room | undefined> {
    return (await this.select(game, 'games.id = $2', [id]))[0];
  }

  private async select(game: string, condition: string, parameters: readonly string[]): Promise<Room[]> {
    const rows = await this.store.manager.query<Row[]>(
      `SELECT games.id, options::jsonb::text AS terms, gathering_since AS since, seated.*
       FROM games JOIN streams USING (id), LATERAL (
         SELECT array_remove(array_agg(user_id::text), NULL) AS "userIds", count(computer) > 0 AS "hasComputers",
           (count(*) - count(user_id) - count(computer))::integer AS "openSeats"
         FROM seats WHERE game_id = games.id) AS seated
       WHERE kind = 'room' AND NOT under_way AND game = $1 AND ${condition} ORDER BY created_at`,
      [game, ...parameters],
    );
    if (rows.length === 0) return [];
    const ratings = await this.ratings.of(
      game,
      rows.flatMap(({ userIds }) => userIds),
    );
    return rows.map(({ since, ...room }) => ({
      ...room,
      rating: meanOf(room.userIds.flatMap((id) => ratings.get(id) ?? [])),
      waitedMs: since ? Math.max(0, Date.now() - since.getTime()) : 0,
    }));
  }
}

function meanOf(ratings: readonly number[]): number | null {
  if (ratings.length === 0) return null;
  return Math.round(ratings.reduce((sum, rating) => sum + rating) / ratings.length);
}
