import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module';
import { GamesModule } from '../games/games.module';
import { ComputerTurns } from './computer-turns';

@Module({ imports: [GamesModule, CommandsModule], providers: [ComputerTurns] })
export class ComputersModule {}
