import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module';
import { GamesModule } from '../games/games.module';
import { LeagueModule } from '../league/league.module';
import { CancelTournamentHandler } from './cancel-tournament';
import { CreateTournamentHandler } from './create-tournament';
import { Director } from './director';
import { EnterTournamentHandler } from './enter-tournament';
import { ListTournamentsHandler } from './list-tournaments';
import { Rounds } from './rounds';
import { Seeding } from './seeding';
import { SignUps } from './sign-ups';
import { StartTournamentHandler } from './start-tournament';
import { TournamentsController } from './tournaments.controller';
import { Umpire } from './umpire';
import { ViewTournamentHandler } from './view-tournament';
import { WithdrawEntryHandler } from './withdraw-entry';

@Module({
  imports: [GamesModule, CommandsModule, LeagueModule],
  controllers: [TournamentsController],
  providers: [
    SignUps,
    Seeding,
    Umpire,
    Rounds,
    Director,
    CreateTournamentHandler,
    EnterTournamentHandler,
    WithdrawEntryHandler,
    StartTournamentHandler,
    CancelTournamentHandler,
    ListTournamentsHandler,
    ViewTournamentHandler,
  ],
})
export class TournamentsModule {}
