import type { TurnFigures } from '@annales/client';
import { EventStore, ProjectionRunner, StateCache } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { viewerOf } from '../games/access';
import { Games } from '../games/games';
import { figuresAt, readTurnFigures } from './turn-figures';

export class ReadFigures extends Query<TurnFigures[]> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ReadFigures)
export class ReadFiguresHandler implements IQueryHandler<ReadFigures> {
  constructor(
    private readonly games: Games,
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly projections: ProjectionRunner,
  ) {}

  async execute({ user, gameId }: ReadFigures): Promise<TurnFigures[]> {
    const game = await this.games.seenBy(user, gameId);
    const { stream } = game;
    const head = await this.states.current(stream);
    const seesAll = stream.rules.hasOpenFigures ?? viewerOf(game, user).length === game.seats.length;
    const through = seesAll ? Math.min(head.version, game.progress.version) : head.openAt;
    if (through === 0) return [];

    await this.projections.catchUp(stream);
    const openings = await readTurnFigures(this.store.manager, stream.id, through);
    if (openings.at(-1)?.version === through) return openings;
    const present = through === head.version ? head : await this.store.positionAt(stream, through);
    return [...openings, figuresAt(stream.rules, through, present.state)];
  }
}
