import type { Guest, Profile } from '@annales/client';
import { Body, Controller, Get, HttpStatus, Patch, Post, Put } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { IdempotencyKey } from '../http/idempotency-key';
import { Replies } from '../http/replies';
import { Address } from '../limits/address';
import { AdmitGuest } from './admit-guest';
import { AccountBody, DeletionBody, NameBody, PasswordBody, SignInBody } from './bodies';
import { ChangePassword } from './change-password';
import { DeleteUser } from './delete-user';
import { OpenSession } from './open-session';
import { Register } from './register';
import { RenameUser } from './rename-user';
import { PROFILE, SESSION } from './replies';
import { Caller, Public } from './sign-in.guard';
import type { User } from './tokens';

@Controller('api')
export class AccountsController {
  constructor(private readonly commands: CommandBus) {}

  @Post('guests')
  @Public()
  @Replies(HttpStatus.CREATED, SESSION, 'Sign in as a guest')
  admit(
    @Body() { name }: NameBody,
    @Address() address: string,
    @IdempotencyKey() key?: string,
  ): Promise<Guest> {
    return this.commands.execute(new AdmitGuest(name, address, key));
  }

  @Post('sessions')
  @Public()
  @Replies(HttpStatus.CREATED, SESSION, 'Sign in to an account')
  signIn(
    @Body() body: SignInBody,
    @Address() address: string,
    @IdempotencyKey() key?: string,
  ): Promise<Guest> {
    return this.commands.execute(new OpenSession(body, address, key));
  }

  @Post('accounts')
  @Replies(HttpStatus.CREATED, PROFILE, 'Turn your guest into an account, with the same token and games')
  register(
    @Caller() user: User,
    @Body() body: AccountBody,
    @Address() address: string,
    @IdempotencyKey() key?: string,
  ): Promise<Profile> {
    return this.commands.execute(new Register(user, body, address, key));
  }

  @Get('me')
  @Replies(HttpStatus.OK, PROFILE, 'Who the token belongs to')
  profile(@Caller() { id, name, username }: User): Profile {
    return { id, name, username };
  }

  @Patch('me')
  @Replies(HttpStatus.OK, PROFILE, 'Change the name that other players see')
  rename(@Caller() user: User, @Body() { name }: NameBody): Promise<Profile> {
    return this.commands.execute(new RenameUser(user, name));
  }

  @Put('me/password')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Change your password, and sign out your other sessions')
  changePassword(
    @Caller() user: User,
    @Body() body: PasswordBody,
    @Address() address: string,
  ): Promise<void> {
    return this.commands.execute(new ChangePassword(user, body, address));
  }

  @Post('me/deletion')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Erase your name, account and chat; your games stay whole')
  delete(
    @Caller() user: User,
    @Body() { password }: DeletionBody,
    @Address() address: string,
  ): Promise<void> {
    return this.commands.execute(new DeleteUser(user, password, address));
  }
}
