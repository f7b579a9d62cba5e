import { diplomacy, type DiplomacyEvent, type DiplomacyOptions } from '@annales/diplomacy';
import { SavedGameWriter } from '@annales/diplomacy/files';
import { eventOf, isEngineEvent } from '@annales/engine';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { requireRules, requireStarted } from '../games/access';
import { Games } from '../games/games';
import { againstTheRules } from '../problems/problem';

export class ExportSavedGame extends Query<object> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ExportSavedGame)
export class ExportSavedGameHandler implements IQueryHandler<ExportSavedGame> {
  constructor(
    private readonly games: Games,
    private readonly store: EventStore,
  ) {}

  async execute({ user, gameId }: ExportSavedGame): Promise<object> {
    const game = await this.games.seenBy(user, gameId);
    requireRules(game, diplomacy.id);
    requireStarted(game);
    if ((game.options as DiplomacyOptions).powerUps) {
      const detail = 'The saved-game format cannot express power-ups. Export the log instead.';
      throw againstTheRules('not-exportable', detail);
    }
    const { stream, progress } = game;
    const writer = new SavedGameWriter(stream.id);
    for await (const page of this.store.pages(stream, 0, progress.version)) {
      const events = page
        .map((entry) => eventOf(stream.rules, entry))
        .filter((event) => !isEngineEvent(event));
      for (const event of events) writer.add(event as DiplomacyEvent);
    }
    return writer.finish();
  }
}
