import type { CreatedBattle } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../../accounts/tokens';
import { Marshal } from '../battles/marshal';
import { resultNumbered } from '../battles/result-numbered';
import { ownSeries } from './reading';

export class OpenSeriesBattle extends Command<CreatedBattle> {
  constructor(
    readonly user: User,
    readonly id: string,
    readonly number: number,
    readonly signal: AbortSignal,
  ) {
    super();
  }
}

@CommandHandler(OpenSeriesBattle)
export class OpenSeriesBattleHandler implements ICommandHandler<OpenSeriesBattle> {
  constructor(
    private readonly store: EventStore,
    private readonly marshal: Marshal,
  ) {}

  async execute({ user, id, number, signal }: OpenSeriesBattle): Promise<CreatedBattle> {
    const series = await ownSeries(this.store.manager, user, id);
    const { fighters, labels, settings } = series;
    const { seed } = resultNumbered(series.results, number);
    const rerun = { origin: `${series.id}/${number}`, lineUp: { fighters, labels, settings, seed } };
    return this.marshal.open(user, rerun, signal);
  }
}
