import type { EventPage } from '@annales/client';
import { type RevealedEvent, revealAll, type Side, type Viewer } from '@annales/engine';
import { EventStore, type Stream } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { viewerAs } from './access';
import { Games } from './games';

export const USUAL_EVENTS = 1000;
export const MOST_EVENTS = 5000;

interface Paging {
  readonly after: number;
  readonly limit?: number;
  /** Event types to leave out. */
  readonly except?: readonly string[];
}

export class ReadEvents extends Query<EventPage> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly paging: Paging,
    readonly as?: Side,
  ) {
    super();
  }
}

@QueryHandler(ReadEvents)
export class ReadEventsHandler implements IQueryHandler<ReadEvents> {
  constructor(
    private readonly games: Games,
    private readonly store: EventStore,
  ) {}

  async execute({ user, gameId, paging, as }: ReadEvents): Promise<EventPage> {
    const { after, limit = USUAL_EVENTS, except = [] } = paging;
    const game = await this.games.seenBy(user, gameId);
    const head = game.progress.version;
    const readTo = Math.min(head, after + (except.length > 0 ? MOST_EVENTS : limit));

    const seen = await revealBetween(this.store, game.stream, after, readTo, viewerAs(game, user, as));
    const wanted = seen.filter(({ type }) => !except.includes(type));
    const firstLeftOver = wanted[limit];
    const through = firstLeftOver ? firstLeftOver.version - 1 : readTo;
    return { events: wanted.slice(0, limit), through, more: through < head };
  }
}

export async function revealBetween(
  store: EventStore,
  stream: Stream,
  after: number,
  through: number,
  viewer: Viewer,
): Promise<RevealedEvent[]> {
  if (through <= after) return [];
  const start = await store.positionAt(stream, after);
  return revealAll(stream.rules, start, await store.read(stream, after, through), viewer);
}
