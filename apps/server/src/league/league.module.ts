import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { LeagueController } from './league.controller';
import { ListRatedGamesHandler } from './list-rated-games';
import { LeagueProjection } from './projection/league-projection';
import { Ratings } from './ratings';
import { ViewGameRatingHandler } from './view-game-rating';
import { ViewLeaderboardHandler } from './view-leaderboard';
import { ViewProfileHandler } from './view-profile';

@Module({
  imports: [GamesModule],
  controllers: [LeagueController],
  providers: [
    LeagueProjection,
    Ratings,
    ViewLeaderboardHandler,
    ViewProfileHandler,
    ListRatedGamesHandler,
    ViewGameRatingHandler,
  ],
  exports: [LeagueProjection, Ratings],
})
export class LeagueModule {}
