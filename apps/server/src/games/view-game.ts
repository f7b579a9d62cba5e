import type { GameDetail } from '@annales/client';
import { decideUndo } from '@annales/engine';
import { StateCache } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { isPaused, viewerOf } from './access';
import { Games } from './games';
import { progressOf } from './progress';
import { sidesOf } from './seated-game';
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
    if (game.progress.version === 0) return { ...summaryOf(game, user), view: null, canUndo: [] };
    const { rules } = game.stream;
    const position = await this.states.current(game.stream);
    const view = rules.view(position.state, viewerOf(game, user));
    const isWaiting = isPaused(game) && position.version === game.progress.version;
    if (isWaiting) return { ...summaryOf(game, user), view, canUndo: [] };

    const progress = progressOf(rules, position);
    const sides = progress.outcome ? [] : sidesOf(game, user.id);
    const canUndo = sides.filter((side) => decideUndo(rules, position, side).ok);
    return { ...summaryOf({ ...game, progress }, user), view, canUndo };
  }
}
