import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Tokens, TokensRevoked } from '../accounts/tokens';
import { NewsMissed } from '../nodes/news';
import type { Client } from './doorkeeper';
import { LiveGateway } from './live.gateway';
import { Outbox } from './outbox';
import { tokenRoom } from './rooms';

@EventsHandler(TokensRevoked, NewsMissed)
export class Revocations implements IEventHandler<TokensRevoked | NewsMissed> {
  constructor(
    private readonly gateway: LiveGateway,
    private readonly tokens: Tokens,
    private readonly outbox: Outbox,
  ) {}

  handle(news: TokensRevoked | NewsMissed): void {
    if (news instanceof TokensRevoked) this.showOut(news.ids);
    else this.outbox.post('revoked tokens', () => this.checkAll());
  }

  private async checkAll(): Promise<void> {
    const clients = [...this.gateway.server.sockets.sockets.values()] as Client[];
    this.showOut(await this.tokens.revokedAmong(clients.map(({ data }) => data.user.tokenId)));
  }

  private showOut(tokenIds: readonly string[]): void {
    for (const id of tokenIds) this.gateway.server.in(tokenRoom(id)).disconnectSockets(true);
  }
}
