import { Module } from '@nestjs/common';
import { Attendance } from './attendance';
import { CreateGameHandler } from './create-game';
import { Games } from './games';
import { GamesController } from './games.controller';
import { ListGamesHandler } from './list-games';
import { ReadEventsHandler } from './read-events';
import { TakeSeatHandler } from './take-seat';
import { ViewGameHandler } from './view-game';

@Module({
  controllers: [GamesController],
  providers: [
    Games,
    Attendance,
    CreateGameHandler,
    TakeSeatHandler,
    ListGamesHandler,
    ViewGameHandler,
    ReadEventsHandler,
  ],
  exports: [Games, Attendance],
})
export class GamesModule {}
