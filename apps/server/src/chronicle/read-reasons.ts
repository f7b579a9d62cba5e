import type { Reason } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { readReasons } from '../computers/reasons';
import { isOver } from '../games/access';
import { Games } from '../games/games';
import { ProblemError } from '../problems/problem';

export class ReadReasons extends Query<Reason[]> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly after: number,
    readonly through: number,
  ) {
    super();
  }
}

@QueryHandler(ReadReasons)
export class ReadReasonsHandler implements IQueryHandler<ReadReasons> {
  constructor(
    private readonly games: Games,
    private readonly store: EventStore,
  ) {}

  async execute({ user, gameId, after, through }: ReadReasons): Promise<Reason[]> {
    const game = await this.games.seenBy(user, gameId);
    if (isOver(game)) return readReasons(this.store.manager, game.stream.id, after, through);
    const detail = 'The computers give their reasons once the game is over.';
    throw new ProblemError(HttpStatus.FORBIDDEN, 'game-not-over', detail);
  }
}
