import type { GameSummary } from '@annales/client';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Attendance } from '../games/attendance';
import { Games } from '../games/games';
import { requireWelcome } from '../games/invitations';
import { membersOf } from '../games/seated-game';
import { summaryOf } from '../games/summary';

export class PreviewGame extends Query<GameSummary> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly invitation?: string,
  ) {
    super();
  }
}

@QueryHandler(PreviewGame)
export class PreviewGameHandler implements IQueryHandler<PreviewGame> {
  constructor(
    private readonly games: Games,
    private readonly attendance: Attendance,
  ) {}

  async execute({ user, gameId, invitation }: PreviewGame): Promise<GameSummary> {
    const game = await this.games.find(gameId);
    if (!membersOf(game).has(user.id)) requireWelcome(game, invitation);
    return summaryOf(game, user, this.attendance);
  }
}
