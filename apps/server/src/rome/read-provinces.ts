import { StateCache } from '@annales/event-store';
import { type Campaign, type ProvinceRow, rulesOf } from '@annales/rome';
import { type IQueryHandler, Query, QueryBus, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { viewerOf } from '../games/access';
import { Campaigns } from './campaigns';
import { provinces } from './ledgers/provinces';
import { ReadLedger } from './read-ledger';

export class ReadProvinces extends Query<ProvinceRow[]> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

/** The one ledger that can hold a secret, and so passes through the rules on its way out. */
@QueryHandler(ReadProvinces)
export class ReadProvincesHandler implements IQueryHandler<ReadProvinces> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly states: StateCache,
    private readonly queries: QueryBus,
  ) {}

  async execute({ user, gameId }: ReadProvinces): Promise<ProvinceRow[]> {
    const rows = await this.queries.execute(new ReadLedger(user, gameId, provinces));
    if (rows.length === 0) return rows;
    const game = await this.campaigns.seenBy(user, gameId);
    const campaign = (await this.states.current(game.stream)).state as Campaign;
    const viewer = viewerOf(game, user);
    return rows.map((row) => rulesOf(campaign).viewProvince(campaign, row, viewer));
  }
}
