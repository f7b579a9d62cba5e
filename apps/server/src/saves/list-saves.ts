import type { SaveList } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games } from '../games/games';
import { savesOfGames, savesOfUser } from './reading';

export class ListSaves extends Query<SaveList> {
  constructor(
    readonly user: User,
    readonly gameId?: string,
  ) {
    super();
  }
}

@QueryHandler(ListSaves)
export class ListSavesHandler implements IQueryHandler<ListSaves> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  async execute({ user, gameId }: ListSaves): Promise<SaveList> {
    if (gameId === undefined) return { saves: await savesOfUser(this.store.manager, user.id) };
    const { stream } = await this.games.playedBy(user, gameId);
    return { saves: await savesOfGames(this.store.manager, [stream.id]) };
  }
}
