import { type Credentials, Http } from './http';
import type {
  GameRating,
  Leaderboard,
  LeaderboardRequest,
  LeagueProfile,
  RatedGamePage,
} from './league-protocol';

/** Ratings, leaderboards and profiles. */
export class LeagueApi {
  private readonly http: Http;

  constructor(origin: string, credentials: Credentials) {
    this.http = new Http(origin, credentials);
  }

  leaderboard(game: string, query: LeaderboardRequest = {}): Promise<Leaderboard> {
    return this.http.json(['league', 'leaderboards', game], { query });
  }

  /** `playerId` may be `me`. */
  profile(playerId: string): Promise<LeagueProfile> {
    return this.http.json(['league', 'players', playerId]);
  }

  ratedGames(playerId: string, game: string, before?: string): Promise<RatedGamePage> {
    return this.http.json(['league', 'players', playerId, 'games', game], { query: { before } });
  }

  /** Whether a game is rated, and what it has done to its players' ratings. */
  ratingOf(gameId: string): Promise<GameRating> {
    return this.http.json(['games', gameId, 'rating']);
  }
}
