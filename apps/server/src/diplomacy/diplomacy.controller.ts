import { Controller, Get, HttpStatus, Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { z } from 'zod';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { Replies } from '../http/replies';
import { ExportSavedGame } from './export-saved-game';

const SAVED_GAME = z.object({
  id: z.guid(),
  map: z.string(),
  rules: z.array(z.string()),
  phases: z.array(z.looseObject({ name: z.string() })),
});

@Controller('api/games/:id')
export class DiplomacyController {
  constructor(private readonly queries: QueryBus) {}

  @Get('saved-game')
  @Replies(HttpStatus.OK, SAVED_GAME, 'A game of Diplomacy, in the JSON of the public research data sets')
  savedGame(@Caller() user: User, @Param('id') id: string): Promise<object> {
    return this.queries.execute(new ExportSavedGame(user, id));
  }
}
