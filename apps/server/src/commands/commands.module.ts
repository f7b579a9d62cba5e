import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { CommandsController } from './commands.controller';
import { Dispatcher } from './dispatcher';
import { RateLimit } from './rate-limit';
import { Referee } from './referee';

@Module({
  imports: [GamesModule],
  controllers: [CommandsController],
  providers: [Dispatcher, RateLimit, Referee],
  exports: [Dispatcher, Referee],
})
export class CommandsModule {}
