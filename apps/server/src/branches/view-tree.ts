import type { GameTree, TreeGame } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games, IDS_OF_A_USERS_GAMES } from '../games/games';
import { savesOfGames } from '../saves/reading';

const SELECT_FAMILY = `
  WITH RECURSIVE family AS (
    SELECT id, origin_id FROM games WHERE id = $2
    UNION
    SELECT games.id, games.origin_id FROM games
    JOIN family ON games.id = family.origin_id OR games.origin_id = family.id
  ),
  seen AS (SELECT id FROM family WHERE id IN (${IDS_OF_A_USERS_GAMES}))
  SELECT id, replace(kind, 'room', 'start') AS kind, version, turn, outcome, played_at AS "playedAt",
    CASE WHEN origin_id IN (SELECT id FROM seen)
      THEN json_build_object('id', origin_id, 'version', origin_version, 'turn', origin_turn)
    END AS origin
  FROM games JOIN seen USING (id)
  ORDER BY created_at, id`;

type Row = Omit<TreeGame, 'playedAt'> & { playedAt: Date };

export class ViewTree extends Query<GameTree> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ViewTree)
export class ViewTreeHandler implements IQueryHandler<ViewTree> {
  constructor(
    private readonly games: Games,
    private readonly store: EventStore,
  ) {}

  async execute({ user, gameId }: ViewTree): Promise<GameTree> {
    const { stream } = await this.games.playedBy(user, gameId);
    const rows = await this.store.manager.query<Row[]>(SELECT_FAMILY, [user.id, stream.id]);
    const games = rows.map((row) => ({ ...row, playedAt: row.playedAt.toISOString() }));
    const ids = games.map(({ id }) => id);
    return { games, saves: await savesOfGames(this.store.manager, ids) };
  }
}
