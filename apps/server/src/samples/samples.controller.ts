import { Controller, HttpStatus, Param, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { z } from 'zod';
import { Replies } from '../http/replies';
import { OpenSample } from './open-sample';

@Controller('api/samples')
export class SamplesController {
  constructor(private readonly commands: CommandBus) {}

  @Post(':game')
  @Replies(
    HttpStatus.OK,
    z.object({ id: z.guid() }),
    'A finished game between computers, which anyone may replay',
  )
  open(@Param('game') game: string): Promise<{ id: string }> {
    return this.commands.execute(new OpenSample(game));
  }
}
