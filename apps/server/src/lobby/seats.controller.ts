import type { TakenSeat } from '@annales/client';
import { Body, Controller, Delete, HttpStatus, Param, Post, Put } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { TAKEN_SEAT } from '../games/replies';
import { IdempotencyKey } from '../http/idempotency-key';
import { Replies } from '../http/replies';
import { GiveSeatBody, TakeSeatBody } from './bodies';
import { GiveSeat } from './give-seat';
import { LeaveSeat } from './leave-seat';
import { TakeSeat } from './take-seat';

@Controller('api/games/:id/seats')
export class SeatsController {
  constructor(private readonly commands: CommandBus) {}

  @Post()
  @Replies(HttpStatus.CREATED, TAKEN_SEAT, 'Take an open seat')
  take(
    @Caller() user: User,
    @Param('id') id: string,
    @Body() body: TakeSeatBody,
    @IdempotencyKey() key?: string,
  ): Promise<TakenSeat> {
    return this.commands.execute(new TakeSeat(user, id, body, key));
  }

  @Delete(':side')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Leave your seat, before the game starts')
  leave(@Caller() user: User, @Param('id') id: string, @Param('side') side: string): Promise<void> {
    return this.commands.execute(new LeaveSeat(user, id, side, false));
  }

  @Post(':side/resignation')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Hand your seat in a running game to the computer')
  resign(@Caller() user: User, @Param('id') id: string, @Param('side') side: string): Promise<void> {
    return this.commands.execute(new LeaveSeat(user, id, side, true));
  }

  @Put(':side')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'As the host, open a seat or give it to a computer')
  give(
    @Caller() user: User,
    @Param('id') id: string,
    @Param('side') side: string,
    @Body() { player }: GiveSeatBody,
  ): Promise<void> {
    return this.commands.execute(new GiveSeat(user, id, side, player));
  }
}
