import type { Guest, Profile } from '@annales/client';
import { Body, Controller, Get, HttpStatus, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { z } from 'zod';
import { IdempotencyKey } from '../http/idempotency-key';
import { Replies } from '../http/replies';
import { NameField } from '../input/fields';
import { AdmitGuest } from './admit-guest';
import { Caller, Public } from './sign-in.guard';
import type { User } from './tokens';

const GUEST = z.object({ token: z.string() }) satisfies z.ZodType<Guest>;
const PROFILE = z.object({ name: z.string() }) satisfies z.ZodType<Profile>;

class GuestBody {
  @NameField('What other players see') readonly name!: string;
}

@Controller('api')
export class AccountsController {
  constructor(private readonly commands: CommandBus) {}

  @Post('guests')
  @Public()
  @Replies(HttpStatus.CREATED, GUEST, 'Sign in as a guest')
  admit(@Body() { name }: GuestBody, @IdempotencyKey() key?: string): Promise<Guest> {
    return this.commands.execute(new AdmitGuest(name, key));
  }

  @Get('me')
  @Replies(HttpStatus.OK, PROFILE, 'Who the token belongs to')
  profile(@Caller() { name }: User): Profile {
    return { name };
  }
}
