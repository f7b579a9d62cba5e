import type { CommandReply } from '@annales/client';
import { Body, Controller, HttpStatus, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { Replies } from '../http/replies';
import { CommandBody } from './command-body';
import { Dispatcher } from './dispatcher';

const COMMAND_REPLY = z.object({
  version: z.int().describe("The version of the command's last event"),
}) satisfies z.ZodType<CommandReply>;

@Controller('api/games/:id/commands')
export class CommandsController {
  constructor(private readonly dispatcher: Dispatcher) {}

  @Post()
  @Replies(HttpStatus.OK, COMMAND_REPLY, 'Give a command; the reply comes once its events are on disk')
  give(@Caller() user: User, @Param('id') id: string, @Body() body: CommandBody): Promise<CommandReply> {
    return this.dispatcher.fromUser(user, id, body);
  }
}
