import type { CreatedGame, EventPage, GameDetail, GameList, MyGame } from '@annales/client';
import { Body, Controller, Get, HttpStatus, Param, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { IdempotencyKey } from '../http/idempotency-key';
import { Replies } from '../http/replies';
import { Attendance } from './attendance';
import { EventsQuery, NewGameBody } from './bodies';
import { CreateGame } from './create-game';
import { ListGames } from './list-games';
import { ReadEvents } from './read-events';
import { CREATED_GAME, EVENT_PAGE, GAME_DETAIL, MY_GAMES } from './replies';
import { ViewGame } from './view-game';

@Controller('api/games')
export class GamesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly attendance: Attendance,
  ) {}

  @Post()
  @Replies(HttpStatus.CREATED, CREATED_GAME, 'Create a game, which starts when no seat is open')
  create(
    @Caller() user: User,
    @Body() body: NewGameBody,
    @IdempotencyKey() key?: string,
  ): Promise<CreatedGame> {
    return this.commands.execute(new CreateGame(user, body, key));
  }

  @Get()
  @Replies(HttpStatus.OK, MY_GAMES, 'Your games: first those that wait on you, and then the latest')
  list(@Caller() user: User): Promise<GameList<MyGame>> {
    return this.queries.execute(new ListGames(user));
  }

  @Get(':id')
  @Replies(HttpStatus.OK, GAME_DETAIL, 'A game as it stands')
  async view(@Caller() user: User, @Param('id') id: string): Promise<GameDetail> {
    const game = await this.queries.execute(new ViewGame(user, id));
    this.attendance.visit(game.id);
    return game;
  }

  @Get(':id/events')
  @Replies(HttpStatus.OK, EVENT_PAGE, 'The events that you may see; hidden ones leave gaps')
  events(@Caller() user: User, @Param('id') id: string, @Query() query: EventsQuery): Promise<EventPage> {
    const paging = {
      after: Number(query.after ?? 0),
      limit: query.limit === undefined ? undefined : Number(query.limit),
      except: query.except?.split(','),
    };
    return this.queries.execute(new ReadEvents(user, id, paging, query.as));
  }
}
