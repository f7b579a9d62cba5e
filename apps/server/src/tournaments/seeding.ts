import { EventStore } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Ratings } from '../league/ratings';
import { drawBracket } from './bracket';
import { entrantsOf, findTournament, lockTournament } from './reading';
import { BoardRecord } from './records';

const WRITE_SEEDS = `
  UPDATE tournament_entrants SET seed = drawn.seed, rating = drawn.rating
  FROM unnest($2::uuid[], $3::integer[]) WITH ORDINALITY AS drawn(user_id, rating, seed)
  WHERE tournament_id = $1 AND tournament_entrants.user_id = drawn.user_id`;

@Injectable()
export class Seeding {
  constructor(
    private readonly store: EventStore,
    private readonly ratings: Ratings,
  ) {}

  /** Seeds a tournament that has started, unless that is done. Of two with one rating, the first to enter is higher. */
  async draw(tournamentId: string): Promise<void> {
    const isDrawn = (manager: EntityManager): Promise<boolean> =>
      manager.existsBy(BoardRecord, { tournamentId });
    if (await isDrawn(this.store.manager)) return;
    const { game, seats } = await findTournament(this.store.manager, tournamentId);
    const userIds = (await entrantsOf(this.store.manager, tournamentId)).map(({ userId }) => userId);
    const ratings = await this.ratings.of(game, userIds);
    const ratingOf = (userId: string): number => Math.round(ratings.get(userId) ?? 0);
    const seeded = userIds.toSorted((one, other) => ratingOf(other) - ratingOf(one));
    const boards = drawBracket(seeded.length, seats).map((fixture) => ({
      ...fixture,
      seeds: [...fixture.seeds],
      tournamentId,
    }));

    await this.store.transaction(async ({ manager }) => {
      await lockTournament(manager, tournamentId);
      if (await isDrawn(manager)) return;
      await manager.query(WRITE_SEEDS, [tournamentId, seeded, seeded.map(ratingOf)]);
      await manager.insert(BoardRecord, boards);
    });
  }
}
