import type { GameList } from '@annales/client';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games } from './games';
import { summaryOf } from './summary';

export class ListGames extends Query<GameList> {
  constructor(readonly user: User) {
    super();
  }
}

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(private readonly games: Games) {}

  async execute({ user }: ListGames): Promise<GameList> {
    const games = await this.games.latestOf(user);
    return { games: games.map((game) => summaryOf(game, user)) };
  }
}
