import type { Moment } from '@annales/client';
import type { Side } from '@annales/engine';
import { EventStore, StateCache } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { lastTakeable, requireStarted, requireVersion, viewerAs } from '../games/access';
import { Games } from '../games/games';
import { HostedGames } from '../games/hosted-games';
import { progressOf } from '../games/progress';

export class ViewMoment extends Query<Moment> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly version: number,
    readonly as?: Side,
  ) {
    super();
  }
}

@QueryHandler(ViewMoment)
export class ViewMomentHandler implements IQueryHandler<ViewMoment> {
  constructor(
    private readonly games: Games,
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly hosted: HostedGames,
  ) {}

  async execute({ user, gameId, version, as }: ViewMoment): Promise<Moment> {
    const game = await this.games.seenBy(user, gameId);
    requireStarted(game);
    requireVersion(game, version);
    const viewer = viewerAs(game, user, as);

    const { stream } = game;
    const position = await this.store.positionAt(stream, version);
    const isRecorded = this.hosted.recorded.includes(stream.rules.id);
    const limit = isRecorded ? 0 : await lastTakeable(game, user, this.states);
    const branchesAt = Math.min(position.settledAt, limit);
    return {
      ...progressOf(stream.rules, position),
      view: stream.rules.view(position.state, viewer),
      branchesAt: branchesAt > 0 ? branchesAt : null,
    };
  }
}
