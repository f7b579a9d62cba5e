import { type Database, EventStore, Sharing } from '@annales/event-store';
import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_PIPE } from '@nestjs/core';
import { CqrsModule } from '@nestjs/cqrs';
import { AccountsModule } from './accounts/accounts.module';
import { AdminModule } from './admin/admin.module';
import { reportDamage } from './admin/report-damage';
import { BranchesModule } from './branches/branches.module';
import { ChatModule } from './chat/chat.module';
import { ChronicleModule } from './chronicle/chronicle.module';
import { CommandsModule } from './commands/commands.module';
import { ComputersModule } from './computers/computers.module';
import { DeadlinesModule } from './deadlines/deadlines.module';
import { GamesModule } from './games/games.module';
import { HostedGames } from './games/hosted-games';
import { ImportsModule } from './imports/imports.module';
import { ValidatingPipe } from './input/validating.pipe';
import { LeagueModule } from './league/league.module';
import { LimitsModule } from './limits/limits.module';
import { LiveModule } from './live/live.module';
import { LobbyModule } from './lobby/lobby.module';
import { MonitoringModule } from './monitoring/monitoring.module';
import { NodesModule } from './nodes/nodes.module';
import { ProblemFilter } from './problems/problem.filter';
import { SamplesModule } from './samples/samples.module';
import { SavesModule } from './saves/saves.module';
import { SETTINGS, type Settings } from './settings';
import { StorageModule } from './storage/storage.module';
import { TournamentsModule } from './tournaments/tournaments.module';

@Module({
  imports: [
    CqrsModule.forRoot(),
    StorageModule,
    NodesModule,
    LimitsModule,
    MonitoringModule,
    AccountsModule,
    GamesModule,
    LeagueModule,
    LobbyModule,
    ChatModule,
    CommandsModule,
    DeadlinesModule,
    ComputersModule,
    SavesModule,
    BranchesModule,
    ChronicleModule,
    ImportsModule,
    SamplesModule,
    TournamentsModule,
    LiveModule,
    AdminModule,
  ],
  providers: [
    { provide: APP_FILTER, useClass: ProblemFilter },
    { provide: APP_PIPE, useClass: ValidatingPipe },
  ],
})
export class AppModule {
  static of(settings: Settings, database: Database, games: HostedGames): DynamicModule {
    return {
      module: AppModule,
      global: true,
      imports: games.all.map(({ module }) => module),
      providers: [
        { provide: SETTINGS, useValue: settings },
        { provide: EventStore, useValue: new EventStore(database.dataSource.manager, reportDamage) },
        { provide: Sharing, useValue: database.sharing },
        { provide: HostedGames, useValue: games },
      ],
      exports: [SETTINGS, EventStore, Sharing, HostedGames],
    };
  }
}
