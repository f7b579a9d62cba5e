import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { ChronicleController } from './chronicle.controller';
import { ExportLogHandler } from './export-log';
import { ReadFiguresHandler } from './read-figures';
import { ReadReasonsHandler } from './read-reasons';
import { ViewMomentHandler } from './view-moment';

@Module({
  imports: [GamesModule],
  controllers: [ChronicleController],
  providers: [ViewMomentHandler, ReadFiguresHandler, ReadReasonsHandler, ExportLogHandler],
})
export class ChronicleModule {}
