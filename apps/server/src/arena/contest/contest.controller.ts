import type { Contest, ContestEntry, CreatedBattle } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { Body, Controller, Delete, Get, HttpStatus, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Caller } from '../../accounts/sign-in.guard';
import type { User } from '../../accounts/tokens';
import { Hangup } from '../../http/hangup';
import { IdempotencyKey } from '../../http/idempotency-key';
import { Replies } from '../../http/replies';
import { CREATED_BATTLE } from '../battles/replies';
import { numberIn } from '../number-in';
import { NewEntryBody } from './bodies';
import { OpenEntryBattle } from './open-entry-battle';
import { viewEntry } from './reading';
import { CONTEST_REPLY, ENTRY } from './replies';
import { SubmitEntry } from './submit-entry';
import { ViewContest } from './view-contest';
import { WithdrawEntry } from './withdraw-entry';

@Controller('api/arena')
export class ContestController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly store: EventStore,
  ) {}

  @Get('contest')
  @Replies(HttpStatus.OK, CONTEST_REPLY, "The contest's terms, ladder and winners, and your own entries")
  contest(@Caller() user: User): Promise<Contest> {
    return this.queries.execute(new ViewContest(user));
  }

  @Post('entries')
  @Replies(HttpStatus.CREATED, ENTRY, 'Enter a class, which waits in the queue to be judged')
  submit(
    @Caller() user: User,
    @Body() body: NewEntryBody,
    @IdempotencyKey() key?: string,
  ): Promise<ContestEntry> {
    return this.commands.execute(new SubmitEntry(user, body, key));
  }

  @Get('entries/:id')
  @Replies(HttpStatus.OK, ENTRY, 'An entry of yours')
  view(@Caller() user: User, @Param('id') id: string): Promise<ContestEntry> {
    return viewEntry(this.store.manager, user, id);
  }

  @Delete('entries/:id')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Withdraw an entry from the queue, the ladder and the winners')
  withdraw(@Caller() user: User, @Param('id') id: string): Promise<void> {
    return this.commands.execute(new WithdrawEntry(user, id));
  }

  @Post('entries/:id/battles/:number')
  @Replies(
    HttpStatus.CREATED,
    CREATED_BATTLE,
    'Record one of its battles with Smart to watch; asking again gets the same one',
  )
  open(
    @Caller() user: User,
    @Param('id') id: string,
    @Param('number') number: string,
    @Hangup() signal: AbortSignal,
  ): Promise<CreatedBattle> {
    return this.commands.execute(new OpenEntryBattle(user, id, numberIn(number, 'battle'), signal));
  }
}
