import type { CreatedTournament, Tournament, TournamentList } from '@annales/client';
import { Body, Controller, Delete, Get, HttpStatus, Param, Post, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { IdempotencyKey } from '../http/idempotency-key';
import { Replies } from '../http/replies';
import { NewTournamentBody } from './bodies';
import { CancelTournament } from './cancel-tournament';
import { CreateTournament } from './create-tournament';
import { EnterTournament } from './enter-tournament';
import { ListTournaments } from './list-tournaments';
import { CREATED_TOURNAMENT, TOURNAMENT, TOURNAMENT_LIST } from './replies';
import { StartTournament } from './start-tournament';
import { ViewTournament } from './view-tournament';
import { WithdrawEntry } from './withdraw-entry';

@Controller('api/tournaments')
export class TournamentsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Replies(HttpStatus.CREATED, CREATED_TOURNAMENT, 'Open a tournament for sign-up')
  create(
    @Caller() user: User,
    @Body() body: NewTournamentBody,
    @IdempotencyKey() key?: string,
  ): Promise<CreatedTournament> {
    return this.commands.execute(new CreateTournament(user, body, key));
  }

  @Get()
  @Replies(HttpStatus.OK, TOURNAMENT_LIST, 'The latest tournaments at each stage, and your own')
  list(@Caller() user: User): Promise<TournamentList> {
    return this.queries.execute(new ListTournaments(user));
  }

  @Get(':id')
  @Replies(HttpStatus.OK, TOURNAMENT, 'A tournament, with its entrants and its bracket')
  view(@Caller() user: User, @Param('id') id: string): Promise<Tournament> {
    return this.queries.execute(new ViewTournament(user, id));
  }

  @Delete(':id')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Cancel a tournament that you organise, before it starts')
  cancel(@Caller() user: User, @Param('id') id: string): Promise<void> {
    return this.commands.execute(new CancelTournament(user, id));
  }

  @Put(':id/entry')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Sign up')
  enter(@Caller() user: User, @Param('id') id: string): Promise<void> {
    return this.commands.execute(new EnterTournament(user, id));
  }

  @Delete(':id/entry')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Withdraw, before the start')
  withdraw(@Caller() user: User, @Param('id') id: string): Promise<void> {
    return this.commands.execute(new WithdrawEntry(user, id));
  }

  @Post(':id/start')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'As the organiser, start with those who have entered')
  start(@Caller() user: User, @Param('id') id: string): Promise<void> {
    return this.commands.execute(new StartTournament(user, id));
  }
}
