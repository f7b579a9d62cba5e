import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module';
import { GamesModule } from '../games/games.module';
import { Deadlines } from './deadlines';
import { Heartbeat } from './heartbeat';

@Module({ imports: [GamesModule, CommandsModule], providers: [Heartbeat, Deadlines] })
export class DeadlinesModule {}
