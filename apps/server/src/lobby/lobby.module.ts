import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { LeagueModule } from '../league/league.module';
import { CancelGameHandler } from './cancel-game';
import { ChangeSettingsHandler } from './change-settings';
import { GiveSeatHandler } from './give-seat';
import { LeaveEveryGameHandler } from './leave-every-game';
import { LeaveSeatHandler } from './leave-seat';
import { ListPublicGamesHandler } from './list-public-games';
import { LobbyController } from './lobby.controller';
import { EnterWaitingRoomHandler } from './matchmaking/enter-waiting-room';
import { Matchmaker } from './matchmaking/matchmaker';
import { Rooms } from './matchmaking/rooms';
import { ViewMatchmakingHandler } from './matchmaking/view-matchmaking';
import { PreviewGameHandler } from './preview-game';
import { SeatsController } from './seats.controller';
import { SpectateHandler } from './spectate';
import { TakeSeatHandler } from './take-seat';

@Module({
  imports: [GamesModule, LeagueModule],
  controllers: [LobbyController, SeatsController],
  providers: [
    ListPublicGamesHandler,
    Rooms,
    Matchmaker,
    EnterWaitingRoomHandler,
    ViewMatchmakingHandler,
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
