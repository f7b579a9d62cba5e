import type { Matchmaking } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { User } from '../../accounts/tokens';
import { Games } from '../../games/games';
import { Ratings } from '../../league/ratings';
import { rangeOf } from './matching';
import { movedTo } from './moves';
import { Rooms } from './rooms';

export const MATCHMAKING = z.object({
  rating: z.int().describe('Your own'),
  range: z
    .object({ from: z.int(), to: z.int() })
    .nullable()
    .describe('Null if the room takes anyone, or has started'),
  movedTo: z.guid().nullable().describe('The game to which your seat has been moved'),
}) satisfies z.ZodType<Matchmaking>;

export class ViewMatchmaking extends Query<Matchmaking> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ViewMatchmaking)
export class ViewMatchmakingHandler implements IQueryHandler<ViewMatchmaking> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly rooms: Rooms,
    private readonly ratings: Ratings,
  ) {}

  async execute({ user, gameId }: ViewMatchmaking): Promise<Matchmaking> {
    const { id, rules } = (await this.games.seenBy(user, gameId)).stream;
    const room = await this.rooms.find(rules.id, id);
    return {
      rating: await this.ratings.ofOne(rules.id, user.id),
      range: room ? rangeOf(room) : null,
      movedTo: await movedTo(this.store.manager, user.id, id),
    };
  }
}
