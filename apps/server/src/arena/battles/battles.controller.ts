import type { BattleDetail, BattleSummary, CreatedBattle } from '@annales/client';
import { Body, Controller, Get, HttpStatus, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiExtraModels } from '@nestjs/swagger';
import { Caller } from '../../accounts/sign-in.guard';
import type { User } from '../../accounts/tokens';
import { Hangup } from '../../http/hangup';
import { IdempotencyKey } from '../../http/idempotency-key';
import { Replies } from '../../http/replies';
import { SavedFighter, SourceFighter } from '../fighters/bodies';
import { NewBattleBody } from './bodies';
import { FightBattle } from './fight-battle';
import { ListBattles } from './list-battles';
import { BATTLE_DETAIL, BATTLES, CREATED_BATTLE } from './replies';
import { ViewBattle } from './view-battle';

@Controller('api/arena/battles')
@ApiExtraModels(SourceFighter, SavedFighter)
export class BattlesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Replies(HttpStatus.CREATED, CREATED_BATTLE, 'Fight a battle; the reply comes once it is over and recorded')
  fight(
    @Caller() user: User,
    @Body() body: NewBattleBody,
    @Hangup() signal: AbortSignal,
    @IdempotencyKey() key?: string,
  ): Promise<CreatedBattle> {
    return this.commands.execute(new FightBattle(user, body, signal, key));
  }

  @Get()
  @Replies(HttpStatus.OK, BATTLES, 'Your latest battles, newest first')
  async list(@Caller() user: User): Promise<{ battles: BattleSummary[] }> {
    return { battles: await this.queries.execute(new ListBattles(user)) };
  }

  @Get(':id')
  @Replies(HttpStatus.OK, BATTLE_DETAIL, 'Who fought a battle, how it ended, and what its soldiers wrote')
  view(@Caller() user: User, @Param('id') id: string): Promise<BattleDetail> {
    return this.queries.execute(new ViewBattle(user, id));
  }
}
