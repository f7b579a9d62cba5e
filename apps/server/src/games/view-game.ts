import type { GameDetail } from '@annales/client';
import { StateCache } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games } from './games';
import { progressOf } from './progress';
import { hasStarted, sidesOf } from './seated-game';
import { summaryOf } from './summary';

export class ViewGame extends Query<GameDetail> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ViewGame)
export class ViewGameHandler implements IQueryHandler<ViewGame> {
  constructor(
    private readonly games: Games,
    private readonly states: StateCache,
  ) {}

  async execute({ user, gameId }: ViewGame): Promise<GameDetail> {
    const game = await this.games.seenBy(user, gameId);
    if (!hasStarted(game)) return { ...summaryOf(game, user), view: null };
    const { rules } = game.stream;
    const position = await this.states.current(game.stream);
    return {
      ...summaryOf({ ...game, progress: progressOf(rules, position) }, user),
      view: rules.view(position.state, sidesOf(game, user.id)),
    };
  }
}
