import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { BranchesModule } from '../branches/branches.module';
import { GamesModule } from '../games/games.module';
import { LeagueModule } from '../league/league.module';
import { BackupController } from './backup/backup.controller';
import { AdminEventsController } from './events/admin-events.controller';
import { EventBrowser } from './events/event-browser';
import { AdminGamesController } from './games/admin-games.controller';
import { GameRegister } from './games/game-register';
import { Inspector } from './games/inspector';
import { RecoverGameHandler } from './games/recover-game';
import { Caretaker } from './upkeep/caretaker';
import { RoundBook } from './upkeep/round-book';
import { UpkeepController } from './upkeep/upkeep.controller';

@Module({
  imports: [AccountsModule, GamesModule, BranchesModule, LeagueModule],
  controllers: [AdminGamesController, AdminEventsController, UpkeepController, BackupController],
  providers: [GameRegister, Inspector, RecoverGameHandler, EventBrowser, Caretaker, RoundBook],
})
export class AdminModule {}
