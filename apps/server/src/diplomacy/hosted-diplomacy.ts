import { diplomacy } from '@annales/diplomacy';
import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module';
import { GamesModule } from '../games/games.module';
import type { HostedGame } from '../games/hosted-games';
import { DiplomacyController } from './diplomacy.controller';
import { ExportSavedGameHandler } from './export-saved-game';
import { ORDER_HANDLERS, ORDERS } from './orders';

@Module({
  imports: [GamesModule, CommandsModule],
  controllers: [DiplomacyController],
  providers: [...ORDER_HANDLERS, ExportSavedGameHandler],
})
class DiplomacyModule {}

export const hostedDiplomacy: HostedGame = {
  rules: diplomacy,
  orders: ORDERS,
  projections: [],
  schema: { entities: [], migrations: [] },
  module: DiplomacyModule,
  hasWaitingRooms: true,
};
