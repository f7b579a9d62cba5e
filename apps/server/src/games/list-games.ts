import type { GameList, MyGame } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { tallyRooms } from '../chat/reading';
import { Attendance } from './attendance';
import { Games } from './games';
import { summaryOf } from './summary';

export class ListGames extends Query<GameList<MyGame>> {
  constructor(readonly user: User) {
    super();
  }
}

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(
    private readonly games: Games,
    private readonly store: EventStore,
    private readonly attendance: Attendance,
  ) {}

  async execute({ user }: ListGames): Promise<GameList<MyGame>> {
    const games = (await this.games.listFor(user)).map((game) => summaryOf(game, user, this.attendance));
    const ids = games.map(({ id }) => id);
    const rooms = await tallyRooms(this.store.manager, user.id, ids);
    const unreadIn = (id: string): number =>
      rooms.filter(({ gameId }) => gameId === id).reduce((sum, { unread }) => sum + unread, 0);
    return { games: games.map((game) => ({ ...game, unread: unreadIn(game.id) })) };
  }
}
