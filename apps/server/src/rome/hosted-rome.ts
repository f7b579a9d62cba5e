import { rome } from '@annales/rome';
import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module';
import { GamesModule } from '../games/games.module';
import type { HostedGame } from '../games/hosted-games';
import { Campaigns } from './campaigns';
import { battles } from './ledgers/battles';
import { CreateRomeLedgers } from './ledgers/create-rome-ledgers';
import { CreateRomeService } from './ledgers/create-rome-service';
import { provinces } from './ledgers/provinces';
import { service } from './ledgers/service';
import { treasuries } from './ledgers/treasuries';
import { treasuryHistory } from './ledgers/treasury-history';
import { ORDER_HANDLERS, ORDERS } from './orders/orders';
import { ReadBattleHandler } from './read-battle';
import { ReadContentHandler } from './read-content';
import { ReadLedgerHandler } from './read-ledger';
import { ReadProvincesHandler } from './read-provinces';
import { ReadServiceHandler } from './read-service';
import { RomeController } from './rome.controller';

@Module({
  imports: [GamesModule, CommandsModule],
  controllers: [RomeController],
  providers: [
    ...ORDER_HANDLERS,
    Campaigns,
    ReadContentHandler,
    ReadLedgerHandler,
    ReadProvincesHandler,
    ReadBattleHandler,
    ReadServiceHandler,
  ],
})
class RomeModule {}

const LEDGERS = [provinces, treasuries, treasuryHistory, battles, service];

export const hostedRome: HostedGame = {
  rules: rome,
  orders: ORDERS,
  projections: LEDGERS,
  schema: {
    entities: LEDGERS.map(({ table }) => table),
    migrations: [CreateRomeLedgers, CreateRomeService],
  },
  module: RomeModule,
  sample: {
    name: 'The sample campaign',
    players: rome.sides.map(() => 'normal'),
    options: { goal: 'WEALTH' },
    seed: 'sample-8',
    maxTurns: 100,
  },
};
