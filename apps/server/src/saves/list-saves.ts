import type { Save, SaveList } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games } from '../games/games';

const selectSaves = (condition: string): string => `
  SELECT saves.id, version, name, game_id AS "gameId", game, turn, automatic, saved_at AS "savedAt",
    ARRAY(SELECT side FROM seats WHERE seats.game_id = saves.game_id ORDER BY place) AS sides
  FROM saves JOIN streams ON streams.id = game_id
  WHERE ${condition}
  ORDER BY saved_at DESC, version DESC`;

const OF_A_GAME = selectSaves('game_id = $1');
const OF_A_USER = selectSaves('game_id IN (SELECT game_id FROM seats WHERE user_id = $1)');

export class ListSaves extends Query<SaveList> {
  constructor(
    readonly user: User,
    readonly gameId?: string,
  ) {
    super();
  }
}

@QueryHandler(ListSaves)
export class ListSavesHandler implements IQueryHandler<ListSaves> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  async execute({ user, gameId }: ListSaves): Promise<SaveList> {
    if (gameId === undefined) return this.select(OF_A_USER, user.id);
    const { stream } = await this.games.seenBy(user, gameId);
    return this.select(OF_A_GAME, stream.id);
  }

  private async select(sql: string, id: string): Promise<SaveList> {
    const rows = await this.store.manager.query<(Omit<Save, 'savedAt'> & { savedAt: Date })[]>(sql, [id]);
    return { saves: rows.map((row) => ({ ...row, savedAt: row.savedAt.toISOString() })) };
  }
}
