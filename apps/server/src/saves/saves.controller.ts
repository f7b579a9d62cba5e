import type { CreatedSave, LoadedGame, Save, SaveList } from '@annales/client';
import { Body, Controller, Delete, Get, HttpStatus, Param, Patch, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { IdempotencyKey } from '../http/idempotency-key';
import { Replies } from '../http/replies';
import { SaveBody, SavesQuery } from './bodies';
import { ListSaves } from './list-saves';
import { LoadSave } from './load-save';
import { RemoveSave } from './remove-save';
import { RenameSave } from './rename-save';
import { CREATED_SAVE, LOADED_GAME, SAVE, SAVE_LIST } from './replies';
import { SaveGame } from './save-game';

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

  @Patch('saves/:id')
  @Replies(HttpStatus.OK, SAVE, 'Rename a save')
  rename(@Caller() user: User, @Param('id') id: string, @Body() { name }: SaveBody): Promise<Save> {
    return this.commands.execute(new RenameSave(user, id, name));
  }

  @Delete('saves/:id')
  @Replies(HttpStatus.NO_CONTENT, undefined, "Remove a save; the game's history stays")
  remove(@Caller() user: User, @Param('id') id: string): Promise<void> {
    return this.commands.execute(new RemoveSave(user, id));
  }
}
