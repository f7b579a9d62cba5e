import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { CancelGameHandler } from './cancel-game';
import { ChangeSettingsHandler } from './change-settings';
import { EnterWaitingRoomHandler } from './enter-waiting-room';
import { GiveSeatHandler } from './give-seat';
import { LeaveEveryGameHandler } from './leave-every-game';
import { LeaveSeatHandler } from './leave-seat';
import { ListPublicGamesHandler } from './list-public-games';
import { LobbyController } from './lobby.controller';
import { PreviewGameHandler } from './preview-game';
import { SeatsController } from './seats.controller';
import { SpectateHandler } from './spectate';
import { TakeSeatHandler } from './take-seat';

@Module({
  imports: [GamesModule],
  controllers: [LobbyController, SeatsController],
  providers: [
    ListPublicGamesHandler,
    EnterWaitingRoomHandler,
    PreviewGameHandler,
    SpectateHandler,
    ChangeSettingsHandler,
    CancelGameHandler,
    TakeSeatHandler,
    LeaveSeatHandler,
    LeaveEveryGameHandler,
    GiveSeatHandler,
  ],
})
export class LobbyModule {}
