import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CommandsModule } from '../commands/commands.module';
import { GamesModule } from '../games/games.module';
import { Answering } from './answering';
import { ChatPushes } from './chat-pushes';
import { Doorkeeper } from './doorkeeper';
import { EventPushes } from './event-pushes';
import { LiveGateway } from './live.gateway';
import { MissedPushes } from './missed-pushes';
import { Outbox } from './outbox';
import { PlayerPushes } from './player-pushes';
import { PushMarks } from './push-marks';
import { Revocations } from './revocations';
import { TablePushes } from './table-pushes';
import { TournamentPushes } from './tournament-pushes';
import { TurnPushes } from './turn-pushes';
import { Watching } from './watching';

@Module({
  imports: [AccountsModule, GamesModule, CommandsModule],
  providers: [
    LiveGateway,
    Doorkeeper,
    Answering,
    Watching,
    Outbox,
    PushMarks,
    EventPushes,
    TurnPushes,
    MissedPushes,
    TablePushes,
    PlayerPushes,
    ChatPushes,
    TournamentPushes,
    Revocations,
  ],
})
export class LiveModule {}
