import type { Moment, Reason, TurnFigures } from '@annales/client';
import { Controller, Get, HttpStatus, Param, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiProduces } from '@nestjs/swagger';
import type { Response } from 'express';
import { z } from 'zod';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { ViewerQuery } from '../games/bodies';
import { LOG_TYPE, sendLog } from '../http/log-files';
import { Replies } from '../http/replies';
import { malformed } from '../problems/problem';
import { ReasonsQuery } from './bodies';
import { ExportLog } from './export-log';
import { ReadFigures } from './read-figures';
import { ReadReasons } from './read-reasons';
import { MOMENT, REASON, TURN_FIGURES } from './replies';
import { ViewMoment } from './view-moment';

@Controller('api/games/:id')
export class ChronicleController {
  constructor(private readonly queries: QueryBus) {}

  @Get('moments/:version')
  @Replies(HttpStatus.OK, MOMENT, 'The game as it stood at a version')
  moment(
    @Caller() user: User,
    @Param('id') id: string,
    @Param('version') version: string,
    @Query() { as }: ViewerQuery,
  ): Promise<Moment> {
    if (!/^\d+$/.test(version)) throw malformed('The version must be a whole number.');
    return this.queries.execute(new ViewMoment(user, id, Number(version), as));
  }

  @Get('figures')
  @Replies(HttpStatus.OK, TURN_FIGURES.array(), "Each side's figures as each turn opened, and now")
  figures(@Caller() user: User, @Param('id') id: string): Promise<TurnFigures[]> {
    return this.queries.execute(new ReadFigures(user, id));
  }

  @Get('reasons')
  @Replies(HttpStatus.OK, REASON.array(), 'Why the computers gave their orders, once the game is over')
  reasons(@Caller() user: User, @Param('id') id: string, @Query() query: ReasonsQuery): Promise<Reason[]> {
    const { after = 0, through = Number.MAX_SAFE_INTEGER } = query;
    return this.queries.execute(new ReadReasons(user, id, Number(after), Number(through)));
  }

  @Get('log')
  @ApiProduces(LOG_TYPE)
  @Replies(HttpStatus.OK, z.string(), "The game's log, as a file")
  async log(@Caller() user: User, @Param('id') id: string, @Res() response: Response): Promise<void> {
    const { name, text } = await this.queries.execute(new ExportLog(user, id));
    await sendLog(response, name, text);
  }
}
