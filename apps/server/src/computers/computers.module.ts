import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module';
import { GamesModule } from '../games/games.module';
import { WorkersModule } from '../workers/workers.module';
import { ComputerSeats } from './computer-seats';
import { ComputerTurns } from './computer-turns';

@Module({ imports: [GamesModule, CommandsModule, WorkersModule], providers: [ComputerSeats, ComputerTurns] })
export class ComputersModule {}
