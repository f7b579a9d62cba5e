import type { ChatPage } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games } from '../games/games';
import { lastNumberIn, messagesBetween } from './reading';
import { pairOf } from './rooms';

const PAGE_LENGTH = 200;

export class ReadMessages extends Query<ChatPage> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly room: string,
    readonly after: number,
  ) {
    super();
  }
}

@QueryHandler(ReadMessages)
export class ReadMessagesHandler implements IQueryHandler<ReadMessages> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  async execute({ user, gameId, room, after }: ReadMessages): Promise<ChatPage> {
    const { manager } = this.store;
    const { stream } = await this.games.seenBy(user, gameId);
    const pair = pairOf(user.id, room);
    const last = await lastNumberIn(manager, stream.id, pair);
    const through = Math.min(last, after + PAGE_LENGTH);
    const messages = await messagesBetween(manager, user.id, { gameId: stream.id, pair }, [after, through]);
    return { messages, through, more: through < last };
  }
}
