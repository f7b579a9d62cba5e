import type { RatedGame, RatedGamePage } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { idsSeenBy } from '../games/audience';
import { HostedGames } from '../games/hosted-games';
import { findPlayer, requireLeague } from './players';
import { LeagueProjection } from './projection/league-projection';

const PAGE_LENGTH = 20;
export const LAST_VERSION = 2 ** 31 - 1;

const SELECT_HISTORY = `
  SELECT version, game_id AS "gameId", side, players, result, change, rating, ended_at AS "endedAt"
  FROM league_history WHERE player_id = $1 AND game = $2 AND version < $3
  ORDER BY version DESC LIMIT ${PAGE_LENGTH + 1}`;

type Row = Omit<RatedGame, 'endedAt'> & { version: number; gameId: string; endedAt: Date };

export class ListRatedGames extends Query<RatedGamePage> {
  constructor(
    readonly user: User,
    readonly playerId: string,
    readonly game: string,
    readonly before = String(LAST_VERSION),
  ) {
    super();
  }
}

@QueryHandler(ListRatedGames)
export class ListRatedGamesHandler implements IQueryHandler<ListRatedGames> {
  constructor(
    private readonly store: EventStore,
    private readonly hosted: HostedGames,
    private readonly projection: LeagueProjection,
  ) {}

  async execute({ user, playerId, game, before }: ListRatedGames): Promise<RatedGamePage> {
    const { manager } = this.store;
    const league = requireLeague(this.hosted, game);
    const { id } = await findPlayer(manager, user, playerId);
    await this.projection.catchUp();
    const found = await manager.query<Row[]>(SELECT_HISTORY, [id, league, before]);
    const rows = found.slice(0, PAGE_LENGTH);
    const gameIds = rows.map(({ gameId }) => gameId);
    const open = await idsSeenBy(manager, user.id, gameIds);
    return {
      games: rows.map((row) => ratedGameOf(row, open)),
      next: found.length > PAGE_LENGTH ? String(rows.at(-1)?.version) : null,
    };
  }
}

function ratedGameOf(row: Row, open: readonly string[]): RatedGame {
  const { side, players, result, change, rating } = row;
  const gameId = open.includes(row.gameId) ? row.gameId : null;
  return { gameId, side, players, result, change, rating, endedAt: row.endedAt.toISOString() };
}
