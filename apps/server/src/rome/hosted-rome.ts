import { rome } from '@annales/rome';
import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module';
import { GamesModule } from '../games/games.module';
import type { HostedGame } from '../games/hosted-games';
import { Campaigns } from './campaigns';
import { battles } from './ledgers/battles';
import { CreateRomeLedgers } from './ledgers/create-rome-ledgers';
import { provinces } from './ledgers/provinces';
import { treasuries } from './ledgers/treasuries';
import { treasuryHistory } from './ledgers/treasury-history';
import { ORDER_HANDLERS, ORDERS } from './orders/orders';
import { ReadBattleHandler } from './read-battle';
import { ReadContentHandler } from './read-content';
import { ReadLedgerHandler } from './read-ledger';
import { RomeController } from './rome.controller';

@Module({
  imports: [GamesModule, CommandsModule],
  controllers: [RomeController],
  providers: [...ORDER_HANDLERS, Campaigns, ReadContentHandler, ReadLedgerHandler, ReadBattleHandler],
})
class RomeModule {}

const LEDGERS = [provinces, treasuries, treasuryHistory, battles];

export const hostedRome: HostedGame = {
  rules: rome,
  orders: ORDERS,
  projections: LEDGERS,
  schema: { entities: LEDGERS.flatMap(({ tables }) => tables), migrations: [CreateRomeLedgers] },
  module: RomeModule,
};
