import type { Leaderboard, LeaderboardRequest, LeaderboardRow } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { HostedGames } from '../games/hosted-games';
import { Ladder, type Place } from './ladder';
import { ownPlayer, requireLeague } from './players';
import { LeagueProjection } from './projection/league-projection';
import { LEAST_GAMES_FOR_WIN_RATE } from './projection/tally';

const PAGE_LENGTH = 25;

export class ViewLeaderboard extends Query<Leaderboard> {
  constructor(
    readonly user: User,
    readonly game: string,
    readonly request: LeaderboardRequest,
  ) {
    super();
  }
}

@QueryHandler(ViewLeaderboard)
export class ViewLeaderboardHandler implements IQueryHandler<ViewLeaderboard> {
  constructor(
    private readonly store: EventStore,
    private readonly hosted: HostedGames,
    private readonly projection: LeagueProjection,
  ) {}

  async execute({ user, game, request: { by = 'rating', from } }: ViewLeaderboard): Promise<Leaderboard> {
    const ladder = new Ladder(this.store.manager, requireLeague(this.hosted, game), by);
    await this.projection.catchUp();
    const { id: ownId } = await ownPlayer(this.store.manager, user);
    const own = ownId === null ? undefined : await ladder.placeOf(ownId);
    const places = await ladder.downFrom(from, PAGE_LENGTH + 1);
    const earlier = from === undefined ? [] : await ladder.above(from, PAGE_LENGTH);
    return {
      rows: places.slice(0, PAGE_LENGTH).map((place) => rowOf(place, ownId)),
      players: await ladder.size(),
      leastGamesForWinRate: LEAST_GAMES_FOR_WIN_RATE,
      previous: earlier.at(-1)?.cursor ?? null,
      next: places[PAGE_LENGTH]?.cursor ?? null,
      mine: own ? { rank: own.rank, from: own.cursor } : null,
    };
  }
}

function rowOf(place: Place, ownId: string | null): LeaderboardRow {
  const { rank, playerId, name, rating, games, wins, draws, winRate } = place;
  return { rank, playerId, name, mine: playerId === ownId, rating, games, wins, draws, winRate };
}
