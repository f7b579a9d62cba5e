import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { TokensRevoked } from '../accounts/tokens';
import { LiveGateway } from './live.gateway';
import { tokenRoom } from './rooms';

@EventsHandler(TokensRevoked)
export class Revocations implements IEventHandler<TokensRevoked> {
  constructor(private readonly gateway: LiveGateway) {}

  handle({ ids }: TokensRevoked): void {
    for (const id of ids) this.gateway.server.in(tokenRoom(id)).disconnectSockets(true);
  }
}
