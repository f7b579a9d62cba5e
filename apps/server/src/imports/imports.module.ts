import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { WorkersModule } from '../workers/workers.module';
import { AssignSeatsHandler } from './assign-seats';
import { ImportLogHandler } from './import-log';
import { ImportsController } from './imports.controller';

@Module({
  imports: [GamesModule, WorkersModule],
  controllers: [ImportsController],
  providers: [ImportLogHandler, AssignSeatsHandler],
})
export class ImportsModule {}
