import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { ListSavesHandler } from './list-saves';
import { LoadSaveHandler } from './load-save';
import { SaveGameHandler } from './save-game';
import { SavesController } from './saves.controller';

@Module({
  imports: [GamesModule],
  controllers: [SavesController],
  providers: [SaveGameHandler, LoadSaveHandler, ListSavesHandler],
})
export class SavesModule {}
