import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../../accounts/tokens';
import { requireOwn } from '../owners';
import { Judge } from './judge';

export class WithdrawEntry extends Command<void> {
  constructor(
    readonly user: User,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(WithdrawEntry)
export class WithdrawEntryHandler implements ICommandHandler<WithdrawEntry> {
  constructor(
    private readonly store: EventStore,
    private readonly judge: Judge,
  ) {}

  async execute({ user, id }: WithdrawEntry): Promise<void> {
    await requireOwn(this.store.manager, user, 'entry', id);
    await this.store.manager.query('DELETE FROM arena_entries WHERE id = $1', [id]);
    this.judge.abandon(id);
  }
}
