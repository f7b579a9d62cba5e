import type { ImportedGame, SeatedImport } from '@annales/client';
import { Body, Controller, HttpStatus, Param, Post, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { Request } from 'express';
import { z } from 'zod';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { SeatingBody } from '../games/bodies';
import { CREATED_GAME } from '../games/replies';
import { IdempotencyKey } from '../http/idempotency-key';
import { LOG_TYPE, receiveLog } from '../http/log-files';
import { Replies } from '../http/replies';
import { AssignSeats } from './assign-seats';
import { ImportLog } from './import-log';

const IMPORTED_GAME = z.object({ id: z.guid() }) satisfies z.ZodType<ImportedGame>;

@Controller('api')
export class ImportsController {
  constructor(private readonly commands: CommandBus) {}

  @Post('imports')
  @ApiConsumes(LOG_TYPE)
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  @Replies(
    HttpStatus.CREATED,
    IMPORTED_GAME,
    "Import a log, or another program's saved game, paused until it has players",
  )
  import(
    @Caller() user: User,
    @Req() request: Request,
    @IdempotencyKey() key?: string,
  ): Promise<ImportedGame> {
    return this.commands.execute(new ImportLog(user, receiveLog(request), key));
  }

  @Post('games/:id/seating')
  @Replies(
    HttpStatus.CREATED,
    CREATED_GAME.omit({ invitationLink: true }),
    "Assign an import's seats; it resumes when none is open",
  )
  assignSeats(
    @Caller() user: User,
    @Param('id') id: string,
    @Body() { seats }: SeatingBody,
    @IdempotencyKey() key?: string,
  ): Promise<SeatedImport> {
    return this.commands.execute(new AssignSeats(user, id, seats, key));
  }
}
