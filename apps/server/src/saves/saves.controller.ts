import type { CreatedSave, LoadedGame, SaveList } from '@annales/client';
import { Body, Controller, Get, HttpStatus, Param, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { z } from 'zod';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { IdempotencyKey } from '../http/idempotency-key';
import { Replies } from '../http/replies';
import { SaveBody, SavesQuery } from './bodies';
import { ListSaves } from './list-saves';
import { LoadSave } from './load-save';
import { SaveGame } from './save-game';

const CREATED_SAVE = z.object({ id: z.guid(), version: z.int() }) satisfies z.ZodType<CreatedSave>;
const LOADED_GAME = z.object({ id: z.guid() }) satisfies z.ZodType<LoadedGame>;

const SAVE = CREATED_SAVE.extend({
  name: z.string(),
  gameId: z.guid(),
  game: z.string(),
  turn: z.int(),
  sides: z.array(z.string()),
  automatic: z.boolean().describe('Made by the server when the game ended'),
  savedAt: z.string().meta({ format: 'date-time' }),
});
const SAVE_LIST = z.object({ saves: z.array(SAVE) }) satisfies z.ZodType<SaveList>;

@Controller('api')
export class SavesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('games/:id/saves')
  @Replies(HttpStatus.CREATED, CREATED_SAVE, 'Save a game as it stands')
  save(
    @Caller() user: User,
    @Param('id') id: string,
    @Body() { name }: SaveBody,
    @IdempotencyKey() key?: string,
  ): Promise<CreatedSave> {
    return this.commands.execute(new SaveGame(user, id, name, key));
  }

  @Get('saves')
  @Replies(HttpStatus.OK, SAVE_LIST, 'The saves of your games, newest first')
  list(@Caller() user: User, @Query() { gameId }: SavesQuery): Promise<SaveList> {
    return this.queries.execute(new ListSaves(user, gameId));
  }

  @Post('saves/:id/load')
  @Replies(
    HttpStatus.CREATED,
    LOADED_GAME,
    'Go on from a save, as a new game with the same seats and new dice',
  )
  load(@Caller() user: User, @Param('id') id: string, @IdempotencyKey() key?: string): Promise<LoadedGame> {
    return this.commands.execute(new LoadSave(user, id, key));
  }
}
