import { Module } from '@nestjs/common';
import { Attendance } from './attendance';
import { CreateGameHandler } from './create-game';
import { Games } from './games';
import { GamesController } from './games.controller';
import { ListGamesHandler } from './list-games';
import { ReadEventsHandler } from './read-events';
import { Tables } from './tables';
import { ViewGameHandler } from './view-game';

@Module({
  controllers: [GamesController],
  providers: [
    Games,
    Tables,
    Attendance,
    CreateGameHandler,
    ListGamesHandler,
    ViewGameHandler,
    ReadEventsHandler,
  ],
  exports: [Games, Tables, Attendance],
})
export class GamesModule {}
