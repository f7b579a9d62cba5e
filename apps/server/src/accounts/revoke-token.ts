import { EventStore } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { ProblemError } from '../problems/problem';
import { requireSession } from './rights';
import { revokeTokens, type User } from './tokens';

export class RevokeToken extends Command<void> {
  constructor(
    readonly user: User,
    readonly tokenId: string,
  ) {
    super();
  }
}

@CommandHandler(RevokeToken)
export class RevokeTokenHandler implements ICommandHandler<RevokeToken> {
  constructor(
    private readonly store: EventStore,
    private readonly events: EventBus,
  ) {}

  async execute({ user, tokenId }: RevokeToken): Promise<void> {
    if (tokenId !== user.tokenId) requireSession(user);
    const revoked = await revokeTokens(this.store.manager, user.id, ({ id }) => id === tokenId);
    if (revoked.ids.length === 0) {
      throw new ProblemError(HttpStatus.NOT_FOUND, 'token-not-found', 'You have no token with this id.');
    }
    this.events.publish(revoked);
  }
}
