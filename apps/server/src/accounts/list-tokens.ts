import type { TokenList } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MoreThan } from 'typeorm';
import { TokenRecord } from './records';
import { requireSession } from './rights';
import type { User } from './tokens';

export class ListTokens extends Query<TokenList> {
  constructor(readonly user: User) {
    super();
  }
}

@QueryHandler(ListTokens)
export class ListTokensHandler implements IQueryHandler<ListTokens> {
  constructor(private readonly store: EventStore) {}

  async execute({ user }: ListTokens): Promise<TokenList> {
    requireSession(user);
    const records = await this.store.manager.find(TokenRecord, {
      where: { userId: user.id, expiresAt: MoreThan(new Date()) },
      order: { createdAt: 'DESC' },
    });
    const tokens = records.map(({ id, kind, name, createdAt, expiresAt }) => ({
      id,
      kind,
      name,
      createdAt: createdAt.toISOString(),
      expiresAt: expiresAt.toISOString(),
      current: id === user.tokenId,
    }));
    return { tokens };
  }
}
