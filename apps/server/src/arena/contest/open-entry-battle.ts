import { byTeam, entryTeam } from '@annales/arena';
import type { CreatedBattle } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../../accounts/tokens';
import { lineUpOf } from '../battles/line-up';
import { Marshal } from '../battles/marshal';
import { resultNumbered } from '../battles/result-numbered';
import { builtIn, custom } from '../fighters/enlist';
import { notFound, requireOwn } from '../owners';
import { findEntry } from './entries';

export class OpenEntryBattle extends Command<CreatedBattle> {
  constructor(
    readonly user: User,
    readonly id: string,
    readonly number: number,
    readonly signal: AbortSignal,
  ) {
    super();
  }
}

@CommandHandler(OpenEntryBattle)
export class OpenEntryBattleHandler implements ICommandHandler<OpenEntryBattle> {
  constructor(
    private readonly store: EventStore,
    private readonly marshal: Marshal,
  ) {}

  async execute({ user, id, number, signal }: OpenEntryBattle): Promise<CreatedBattle> {
    await requireOwn(this.store.manager, user, 'entry', id);
    const entry = await findEntry(this.store.manager, id);
    if (!entry) throw notFound('entry');
    const { seed } = resultNumbered(entry.results, number);
    const recruits = byTeam((team) => (team === entryTeam(number - 1) ? custom(entry) : builtIn('smart')));
    const rerun = { origin: `${entry.id}/${number}`, lineUp: lineUpOf(recruits, entry.settings, seed) };
    return this.marshal.open(user, rerun, signal);
  }
}
