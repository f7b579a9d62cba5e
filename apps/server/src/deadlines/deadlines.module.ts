import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module';
import { GamesModule } from '../games/games.module';
import { Deadlines } from './deadlines';

@Module({ imports: [GamesModule, CommandsModule], providers: [Deadlines] })
export class DeadlinesModule {}
