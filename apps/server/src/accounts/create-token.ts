import type { CreatedToken, NewToken } from '@annales/client';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { MoreThan } from 'typeorm';
import { againstTheRules } from '../problems/problem';
import { Idempotency } from '../storage/idempotency';
import { USUAL_TOKEN_DAYS } from './bodies';
import { TokenRecord } from './records';
import { requireAccount } from './rights';
import { Tokens, type User } from './tokens';

const MOST_TOKENS = 50;

export class CreateToken extends Command<CreatedToken> {
  constructor(
    readonly user: User,
    readonly wish: NewToken,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(CreateToken)
export class CreateTokenHandler implements ICommandHandler<CreateToken> {
  constructor(
    private readonly tokens: Tokens,
    private readonly idempotency: Idempotency,
  ) {}

  execute({ user, wish, key }: CreateToken): Promise<CreatedToken> {
    requireAccount(user);
    return this.idempotency.once({ key, userId: user.id, request: ['token', wish] }, async ({ manager }) => {
      const live = { userId: user.id, kind: 'api', expiresAt: MoreThan(new Date()) } as const;
      if ((await manager.countBy(TokenRecord, live)) >= MOST_TOKENS) {
        throw againstTheRules(
          'too-many-tokens',
          `An account may have ${MOST_TOKENS} API tokens. Revoke one.`,
        );
      }
      return this.tokens.issueForBot(manager, user.id, wish.name, wish.days ?? USUAL_TOKEN_DAYS);
    });
  }
}
