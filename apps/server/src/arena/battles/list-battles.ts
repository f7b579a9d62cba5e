import type { BattleSummary } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../../accounts/tokens';
import { listBattles } from './reading';

export class ListBattles extends Query<BattleSummary[]> {
  constructor(readonly user: User) {
    super();
  }
}

@QueryHandler(ListBattles)
export class ListBattlesHandler implements IQueryHandler<ListBattles> {
  constructor(private readonly store: EventStore) {}

  execute({ user }: ListBattles): Promise<BattleSummary[]> {
    return listBattles(this.store.manager, user);
  }
}
