import type { Profile } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { PlayerChanged } from '../games/news';
import { UserRecord } from './records';
import { requireSession } from './rights';
import type { User } from './tokens';

export class RenameUser extends Command<Profile> {
  constructor(
    readonly user: User,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RenameUser)
export class RenameUserHandler implements ICommandHandler<RenameUser> {
  constructor(
    private readonly store: EventStore,
    private readonly events: EventBus,
  ) {}

  async execute({ user, name }: RenameUser): Promise<Profile> {
    requireSession(user);
    await this.store.manager.update(UserRecord, { id: user.id, departed: false }, { name });
    this.events.publish(new PlayerChanged(user.id));
    return { id: user.id, name, username: user.username };
  }
}
