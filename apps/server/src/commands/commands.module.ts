import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { CommandsController } from './commands.controller';
import { Dispatcher } from './dispatcher';
import { FastLane } from './fast-lane';
import { Referee } from './referee';
import { UndoHandler } from './undo';

@Module({
  imports: [GamesModule],
  controllers: [CommandsController],
  providers: [Dispatcher, Referee, FastLane, UndoHandler],
  exports: [Dispatcher, Referee],
})
export class CommandsModule {}
