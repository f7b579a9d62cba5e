import { diplomacy } from '@annales/diplomacy';
import type { SpyReport, SpyReports } from '@annales/diplomacy/extras';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../../accounts/tokens';
import { requireRules } from '../../games/access';
import { Games } from '../../games/games';
import { sidesOf } from '../../games/seated-game';

const SELECT_REPORTS = `
  SELECT side AS power, year, (
    SELECT coalesce(json_agg(json_build_object(
      'power', author_side, 'text', left(text, length), 'clipped', char_length(text) > length
    ) ORDER BY number), '[]')
    FROM spy_excerpts AS excerpt
      JOIN chat_messages AS message ON (message.author_id, message.id) = (excerpt.author_id, message_id)
    WHERE (excerpt.game_id, excerpt.side, excerpt.year) = (report.game_id, report.side, report.year)
      AND text IS NOT NULL
  ) AS excerpts
  FROM spy_reports AS report WHERE game_id = $1 AND reader_id = $2 AND side = ANY($3) ORDER BY year, side`;

export class ReadSpyReports extends Query<SpyReports> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

/** A report is for the person who sent the spy, while they hold the seat. The game's end opens it to nobody. */
@QueryHandler(ReadSpyReports)
export class ReadSpyReportsHandler implements IQueryHandler<ReadSpyReports> {
  constructor(
    private readonly games: Games,
    private readonly store: EventStore,
  ) {}

  async execute({ user, gameId }: ReadSpyReports): Promise<SpyReports> {
    const game = await this.games.playedBy(user, gameId);
    requireRules(game, diplomacy.id);
    const reader = [game.stream.id, user.id, sidesOf(game, user.id)];
    return { reports: await this.store.manager.query<SpyReport[]>(SELECT_REPORTS, reader) };
  }
}
