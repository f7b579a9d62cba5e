import { StateCache } from '@annales/event-store';
import { type Campaign, type Content, rome } from '@annales/rome';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { requireStarted, viewerOf } from '../games/access';
import { Campaigns } from './campaigns';

export class ReadContent extends Query<Content> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ReadContent)
export class ReadContentHandler implements IQueryHandler<ReadContent> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly states: StateCache,
  ) {}

  async execute({ user, gameId }: ReadContent): Promise<Content> {
    const game = await this.campaigns.seenBy(user, gameId);
    requireStarted(game);
    const { state } = await this.states.current(game.stream);
    return rome.view(state as Campaign, viewerOf(game, user)).content;
  }
}
