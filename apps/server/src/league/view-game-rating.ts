import type { RatedPlayer, Exclusion, GameRating } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games, type StoredGame } from '../games/games';
import { HostedGames } from '../games/hosted-games';
import { STARTING_RATING } from './elo';
import { readEntrants } from './entrants';
import { exclusionAtStart, EXCLUSIONS, isSpoiltByUndo } from './exclusions';
import { LeagueProjection } from './projection/league-projection';

const SELECT_ENTRANTS = `
  SELECT entrant.side, player.id AS "playerId", users.name, coalesce(users.id = $3, false) AS mine,
    coalesce(history.rating, standing.rating, ${STARTING_RATING}) AS rating, change,
    coalesce(result, CASE WHEN has_left THEN 'left' END) AS result
  FROM league_entrants AS entrant JOIN seats USING (game_id, side)
    LEFT JOIN league_history AS history USING (game_id, player_id)
    LEFT JOIN league_standings AS standing ON standing.player_id = entrant.player_id AND standing.game = $2
    LEFT JOIN league_players AS player ON player.id = entrant.player_id
    LEFT JOIN users ON users.id = player.user_id
  WHERE entrant.game_id = $1 ORDER BY place`;

export class ViewGameRating extends Query<GameRating> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ViewGameRating)
export class ViewGameRatingHandler implements IQueryHandler<ViewGameRating> {
  constructor(
    private readonly store: EventStore,
    private readonly hosted: HostedGames,
    private readonly games: Games,
    private readonly projection: LeagueProjection,
  ) {}

  async execute({ user, gameId }: ViewGameRating): Promise<GameRating> {
    const game = await this.games.seenBy(user, gameId);
    const code = await this.exclusionOf(game);
    if (code !== null) return { rated: false, exclusion: { code, detail: EXCLUSIONS[code] }, entrants: [] };
    await this.projection.catchUp();
    const { id, rules } = game.stream;
    const entrants = await this.store.manager.query<RatedPlayer[]>(SELECT_ENTRANTS, [id, rules.id, user.id]);
    return { rated: true, exclusion: null, entrants };
  }

  private async exclusionOf(game: StoredGame): Promise<Exclusion | null> {
    const { manager } = this.store;
    const { id, rules } = game.stream;
    if (this.hosted.recorded.includes(rules.id)) return 'computer';
    if (!game.underWay) return exclusionAtStart(manager, game);
    const [entered] = await manager.query<{ exclusion: Exclusion | null }[]>(
      'SELECT exclusion FROM league_games WHERE game_id = $1',
      [id],
    );
    if (!entered) return 'older';
    return entered.exclusion ?? (isSpoiltByUndo(await readEntrants(manager, id)) ? 'undo' : null);
  }
}
