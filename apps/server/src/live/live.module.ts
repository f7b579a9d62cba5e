import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CommandsModule } from '../commands/commands.module';
import { GamesModule } from '../games/games.module';
import { Broadcaster } from './broadcaster';
import { LiveGateway } from './live.gateway';

@Module({ imports: [AccountsModule, GamesModule, CommandsModule], providers: [LiveGateway, Broadcaster] })
export class LiveModule {}
