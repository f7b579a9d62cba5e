import type { SeriesDetail } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../../accounts/tokens';
import { requireOwn } from '../owners';
import { QUEUED } from '../work/queue';
import { viewSeries } from './reading';
import { SeriesWorker } from './series-worker';

export class StopSeries extends Command<SeriesDetail> {
  constructor(
    readonly user: User,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(StopSeries)
export class StopSeriesHandler implements ICommandHandler<StopSeries> {
  constructor(
    private readonly store: EventStore,
    private readonly worker: SeriesWorker,
  ) {}

  async execute({ user, id }: StopSeries): Promise<SeriesDetail> {
    const { manager } = this.store;
    await requireOwn(manager, user, 'series', id);
    await manager.query(`UPDATE arena_series SET status = 'done' WHERE id = $1 AND ${QUEUED}`, [id]);
    this.worker.abandon(id);
    return viewSeries(manager, user, id);
  }
}
