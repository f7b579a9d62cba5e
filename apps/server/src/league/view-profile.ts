import type { Career, LeagueProfile } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { findPlayer } from './players';
import { LeagueProjection } from './projection/league-projection';
import { rankOf } from './projection/ranks';

const CHARTED_GAMES = 100;

const SELECT_CAREERS = `
  SELECT game, rating, games, wins, draws, win_rate AS "winRate",
    ${rankOf('standing.game', "'rating'", 'standing.rating')} AS rank,
    ARRAY(SELECT before FROM (
        SELECT version, rating - change AS before FROM league_history
        WHERE player_id = $1 AND game = standing.game ORDER BY version DESC LIMIT ${CHARTED_GAMES}
      ) AS latest ORDER BY version) || rating AS ratings
  FROM league_standings AS standing WHERE player_id = $1 ORDER BY games DESC, game`;

export class ViewProfile extends Query<LeagueProfile> {
  constructor(
    readonly user: User,
    readonly playerId: string,
  ) {
    super();
  }
}

@QueryHandler(ViewProfile)
export class ViewProfileHandler implements IQueryHandler<ViewProfile> {
  constructor(
    private readonly store: EventStore,
    private readonly projection: LeagueProjection,
  ) {}

  async execute({ user, playerId }: ViewProfile): Promise<LeagueProfile> {
    const { manager } = this.store;
    const player = await findPlayer(manager, user, playerId);
    await this.projection.catchUp();
    return { ...player, careers: await manager.query<Career[]>(SELECT_CAREERS, [player.id]) };
  }
}
