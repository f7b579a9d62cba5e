import { diplomacy } from '@annales/diplomacy';
import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module';
import { GamesModule } from '../games/games.module';
import type { HostedGame } from '../games/hosted-games';
import { DiplomacyController } from './diplomacy.controller';
import { ExportSavedGameHandler } from './export-saved-game';
import { ORDER_HANDLERS, ORDERS } from './orders';
import { CreateSpyReports } from './spying/create-spy-reports';
import { ReadSpyReportsHandler } from './spying/read-spy-reports';
import { SPY_BELONGINGS } from './spying/writing';

@Module({
  imports: [GamesModule, CommandsModule],
  controllers: [DiplomacyController],
  providers: [...ORDER_HANDLERS, ExportSavedGameHandler, ReadSpyReportsHandler],
})
class DiplomacyModule {}

export const hostedDiplomacy: HostedGame = {
  rules: diplomacy,
  orders: ORDERS,
  projections: [],
  schema: { entities: [], migrations: [CreateSpyReports] },
  module: DiplomacyModule,
  hasWaitingRooms: true,
  belongings: SPY_BELONGINGS,
};
