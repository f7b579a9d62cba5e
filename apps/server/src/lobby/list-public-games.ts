import type { GameList } from '@annales/client';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Attendance } from '../games/attendance';
import { Games } from '../games/games';
import { summaryOf } from '../games/summary';

export class ListPublicGames extends Query<GameList> {
  constructor(readonly user: User) {
    super();
  }
}

@QueryHandler(ListPublicGames)
export class ListPublicGamesHandler implements IQueryHandler<ListPublicGames> {
  constructor(
    private readonly games: Games,
    private readonly attendance: Attendance,
  ) {}

  async execute({ user }: ListPublicGames): Promise<GameList> {
    const games = await this.games.listPublic();
    return { games: games.map((game) => summaryOf(game, user, this.attendance)) };
  }
}
