import { territorium } from '@annales/territorium';
import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module';
import type { HostedGame } from '../games/hosted-games';
import { ORDER_HANDLERS, ORDERS } from './orders';

@Module({ imports: [CommandsModule], providers: ORDER_HANDLERS })
class TerritoriumModule {}

export const hostedTerritorium: HostedGame = {
  rules: territorium,
  orders: ORDERS,
  projections: [],
  schema: { entities: [], migrations: [] },
  module: TerritoriumModule,
  pauseForOnlookersMs: 900,
};
