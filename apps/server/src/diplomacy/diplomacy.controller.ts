import type { SpyReports } from '@annales/diplomacy/extras';
import { Controller, Get, HttpStatus, Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { z } from 'zod';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { Replies } from '../http/replies';
import { ExportSavedGame } from './export-saved-game';
import { ReadSpyReports } from './spying/read-spy-reports';

const SAVED_GAME = z.object({
  id: z.guid(),
  map: z.string(),
  rules: z.array(z.string()),
  phases: z.array(z.looseObject({ name: z.string() })),
});

const EXCERPT = z.object({
  power: z.string().describe('Who wrote it'),
  text: z.string(),
  clipped: z.boolean().describe('The message went on'),
});

const SPY_REPORTS = z.object({
  reports: z.array(z.object({ power: z.string(), year: z.int(), excerpts: z.array(EXCERPT) })),
}) satisfies z.ZodType<SpyReports>;

@Controller('api/games/:id')
export class DiplomacyController {
  constructor(private readonly queries: QueryBus) {}

  @Get('saved-game')
  @Replies(HttpStatus.OK, SAVED_GAME, 'A game of Diplomacy, in the JSON of the public research data sets')
  savedGame(@Caller() user: User, @Param('id') id: string): Promise<object> {
    return this.queries.execute(new ExportSavedGame(user, id));
  }

  @Get('spy-reports')
  @Replies(HttpStatus.OK, SPY_REPORTS, 'What your own spies overheard in a game of Diplomacy, oldest first')
  spyReports(@Caller() user: User, @Param('id') id: string): Promise<SpyReports> {
    return this.queries.execute(new ReadSpyReports(user, id));
  }
}
