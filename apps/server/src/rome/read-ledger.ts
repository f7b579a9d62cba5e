import { EventStore, ProjectionRunner } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Campaigns } from './campaigns';
import type { Ledger } from './ledgers/ledger';

export class ReadLedger<Row> extends Query<Row[]> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly ledger: Ledger<Row>,
  ) {
    super();
  }
}

@QueryHandler(ReadLedger)
export class ReadLedgerHandler implements IQueryHandler<ReadLedger<unknown>> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly projections: ProjectionRunner,
    private readonly store: EventStore,
  ) {}

  async execute({ user, gameId, ledger }: ReadLedger<unknown>): Promise<unknown[]> {
    const { stream } = await this.campaigns.seenBy(user, gameId);
    await this.projections.catchUp(stream);
    return ledger.read(this.store.manager, stream.id);
  }
}
