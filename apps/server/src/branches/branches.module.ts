import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { BranchGameHandler } from './branch-game';
import { Brancher } from './brancher';
import { BranchesController } from './branches.controller';
import { ViewTreeHandler } from './view-tree';

@Module({
  imports: [GamesModule],
  controllers: [BranchesController],
  providers: [Brancher, BranchGameHandler, ViewTreeHandler],
  exports: [Brancher],
})
export class BranchesModule {}
