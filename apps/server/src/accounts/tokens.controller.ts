import type { CreatedToken, TokenList } from '@annales/client';
import { Body, Controller, Delete, Get, HttpStatus, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { IdempotencyKey } from '../http/idempotency-key';
import { Replies } from '../http/replies';
import { TokenBody } from './bodies';
import { CreateToken } from './create-token';
import { ListTokens } from './list-tokens';
import { CREATED_TOKEN, TOKEN_LIST } from './replies';
import { RevokeToken } from './revoke-token';
import { Caller } from './sign-in.guard';
import type { User } from './tokens';

@Controller('api/tokens')
export class TokensController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Replies(HttpStatus.OK, TOKEN_LIST, 'Your sessions and API tokens')
  list(@Caller() user: User): Promise<TokenList> {
    return this.queries.execute(new ListTokens(user));
  }

  @Post()
  @Replies(HttpStatus.CREATED, CREATED_TOKEN, 'Make a token with which a bot plays as your account')
  create(
    @Caller() user: User,
    @Body() body: TokenBody,
    @IdempotencyKey() key?: string,
  ): Promise<CreatedToken> {
    return this.commands.execute(new CreateToken(user, body, key));
  }

  @Delete(':token')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Revoke a token by its id; `current` signs out')
  revoke(@Caller() user: User, @Param('token') id: string): Promise<void> {
    return this.commands.execute(new RevokeToken(user, id === 'current' ? user.tokenId : id));
  }
}
