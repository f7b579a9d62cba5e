import { Module } from '@nestjs/common';
import { BranchesModule } from '../branches/branches.module';
import { GamesModule } from '../games/games.module';
import { ListSavesHandler } from './list-saves';
import { LoadSaveHandler } from './load-save';
import { RemoveSaveHandler } from './remove-save';
import { RenameSaveHandler } from './rename-save';
import { SaveGameHandler } from './save-game';
import { SavesController } from './saves.controller';

@Module({
  imports: [GamesModule, BranchesModule],
  controllers: [SavesController],
  providers: [SaveGameHandler, LoadSaveHandler, ListSavesHandler, RenameSaveHandler, RemoveSaveHandler],
})
export class SavesModule {}
