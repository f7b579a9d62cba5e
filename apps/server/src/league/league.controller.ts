import type { GameRating, Leaderboard, LeagueProfile, RatedGamePage } from '@annales/client';
import { Controller, Get, HttpStatus, Param, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { Replies } from '../http/replies';
import { LeaderboardQuery, RatedGamesQuery } from './bodies';
import { ListRatedGames } from './list-rated-games';
import { GAME_RATING, LEADERBOARD, LEAGUE_PROFILE, RATED_GAMES } from './replies';
import { ViewGameRating } from './view-game-rating';
import { ViewLeaderboard } from './view-leaderboard';
import { ViewProfile } from './view-profile';

@Controller('api')
export class LeagueController {
  constructor(private readonly queries: QueryBus) {}

  @Get('league/leaderboards/:game')
  @Replies(HttpStatus.OK, LEADERBOARD, "A page of a game's leaderboard")
  leaderboard(
    @Caller() user: User,
    @Param('game') game: string,
    @Query() query: LeaderboardQuery,
  ): Promise<Leaderboard> {
    return this.queries.execute(new ViewLeaderboard(user, game, query));
  }

  @Get('league/players/:playerId')
  @Replies(HttpStatus.OK, LEAGUE_PROFILE, "A player's record in each game; `me` for your own")
  profile(@Caller() user: User, @Param('playerId') playerId: string): Promise<LeagueProfile> {
    return this.queries.execute(new ViewProfile(user, playerId));
  }

  @Get('league/players/:playerId/games/:game')
  @Replies(HttpStatus.OK, RATED_GAMES, "A player's rated games of one kind, newest first")
  ratedGames(
    @Caller() user: User,
    @Param('playerId') playerId: string,
    @Param('game') game: string,
    @Query() { before }: RatedGamesQuery,
  ): Promise<RatedGamePage> {
    return this.queries.execute(new ListRatedGames(user, playerId, game, before));
  }

  @Get('games/:id/rating')
  @Replies(HttpStatus.OK, GAME_RATING, 'Whether a game is rated, and what it has done to its ratings')
  rating(@Caller() user: User, @Param('id') id: string): Promise<GameRating> {
    return this.queries.execute(new ViewGameRating(user, id));
  }
}
