import type { GameList, GameSummary, Matchmaking, WaitingRoom } from '@annales/client';
import { Body, Controller, Delete, Get, HttpStatus, Param, Patch, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { SettingsBody } from '../games/bodies';
import { GAME_LIST, GAME_SUMMARY, WAITING_ROOM } from '../games/replies';
import { Replies } from '../http/replies';
import { InvitationBody, WaitingRoomBody } from './bodies';
import { CancelGame } from './cancel-game';
import { ChangeSettings } from './change-settings';
import { ListPublicGames } from './list-public-games';
import { EnterWaitingRoom } from './matchmaking/enter-waiting-room';
import { MATCHMAKING, ViewMatchmaking } from './matchmaking/view-matchmaking';
import { PreviewGame } from './preview-game';
import { Spectate } from './spectate';

@Controller('api')
export class LobbyController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('lobby')
  @Replies(HttpStatus.OK, GAME_LIST, 'The public games that can be joined or watched')
  list(@Caller() user: User): Promise<GameList> {
    return this.queries.execute(new ListPublicGames(user));
  }

  @Post('lobby/waiting-rooms')
  @Replies(HttpStatus.OK, WAITING_ROOM, 'Take a seat in a waiting room of close ratings, or open one')
  enter(@Caller() user: User, @Body() { game, options }: WaitingRoomBody): Promise<WaitingRoom> {
    return this.commands.execute(new EnterWaitingRoom(user, game, options));
  }

  @Get('games/:id/matchmaking')
  @Replies(
    HttpStatus.OK,
    MATCHMAKING,
    "A waiting room's range of ratings, and where your seat has been moved",
  )
  matchmaking(@Caller() user: User, @Param('id') id: string): Promise<Matchmaking> {
    return this.queries.execute(new ViewMatchmaking(user, id));
  }

  @Post('games/:id/preview')
  @Replies(HttpStatus.OK, GAME_SUMMARY, 'What an invitation leads to; a POST, to keep it out of the address')
  preview(@Caller() user: User, @Param('id') id: string, @Body() body: InvitationBody): Promise<GameSummary> {
    return this.queries.execute(new PreviewGame(user, id, body.invitation));
  }

  @Post('games/:id/spectators')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Watch a game, where its host allows')
  spectate(@Caller() user: User, @Param('id') id: string, @Body() body: InvitationBody): Promise<void> {
    return this.commands.execute(new Spectate(user, id, body.invitation));
  }

  @Patch('games/:id')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Change the settings of a game that you host')
  change(@Caller() user: User, @Param('id') id: string, @Body() body: SettingsBody): Promise<void> {
    return this.commands.execute(new ChangeSettings(user, id, body));
  }

  @Delete('games/:id')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Cancel a game that you host, before it starts')
  cancel(@Caller() user: User, @Param('id') id: string): Promise<void> {
    return this.commands.execute(new CancelGame(user, id));
  }
}
