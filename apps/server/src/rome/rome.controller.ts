import type { BattleRow, Content, ProvinceRow, TreasuryHistoryRow, TreasuryRow } from '@annales/rome';
import type { ServiceEntry } from '@annales/rome/veterans';
import { Controller, Get, HttpStatus, Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { Replies } from '../http/replies';
import { battles } from './ledgers/battles';
import { treasuries } from './ledgers/treasuries';
import { treasuryHistory } from './ledgers/treasury-history';
import { type BattleReport, ReadBattle } from './read-battle';
import { ReadContent } from './read-content';
import { ReadLedger } from './read-ledger';
import { ReadProvinces } from './read-provinces';
import { ReadService } from './read-service';
import { BATTLE, BATTLE_REPORT, CONTENT, PAST_TREASURY, PROVINCE, SERVICE_ENTRY, TREASURY } from './replies';

@Controller('api/games/:id')
export class RomeController {
  constructor(private readonly queries: QueryBus) {}

  @Get('content')
  @Replies(HttpStatus.OK, CONTENT, 'The map, factions and rosters that the campaign started with')
  content(@Caller() user: User, @Param('id') id: string): Promise<Content> {
    return this.queries.execute(new ReadContent(user, id));
  }

  @Get('provinces')
  @Replies(HttpStatus.OK, PROVINCE.array(), "Every province, in the map's order")
  provinces(@Caller() user: User, @Param('id') id: string): Promise<ProvinceRow[]> {
    return this.queries.execute(new ReadProvinces(user, id));
  }

  @Get('treasuries')
  @Replies(HttpStatus.OK, TREASURY.array(), "Each seated faction's treasury, in the order of play")
  treasuries(@Caller() user: User, @Param('id') id: string): Promise<TreasuryRow[]> {
    return this.queries.execute(new ReadLedger(user, id, treasuries));
  }

  @Get('treasuries/history')
  @Replies(HttpStatus.OK, PAST_TREASURY.array(), "Each faction's treasury as each of its turns opened")
  treasuryHistory(@Caller() user: User, @Param('id') id: string): Promise<TreasuryHistoryRow[]> {
    return this.queries.execute(new ReadLedger(user, id, treasuryHistory));
  }

  @Get('battles')
  @Replies(HttpStatus.OK, BATTLE.array(), 'Every battle, oldest first')
  battles(@Caller() user: User, @Param('id') id: string): Promise<BattleRow[]> {
    return this.queries.execute(new ReadLedger(user, id, battles));
  }

  @Get('battles/:battle')
  @Replies(HttpStatus.OK, BATTLE_REPORT, 'One battle, with all of its events')
  battle(
    @Caller() user: User,
    @Param('id') id: string,
    @Param('battle') battle: string,
  ): Promise<BattleReport> {
    return this.queries.execute(new ReadBattle(user, id, battle));
  }

  @Get('squads/:unit/service')
  @Replies(
    HttpStatus.OK,
    SERVICE_ENTRY.array(),
    'All that has befallen the soldiers of a Veterans squad, oldest first',
  )
  service(
    @Caller() user: User,
    @Param('id') id: string,
    @Param('unit') unit: string,
  ): Promise<ServiceEntry[]> {
    return this.queries.execute(new ReadService(user, id, unit));
  }
}
