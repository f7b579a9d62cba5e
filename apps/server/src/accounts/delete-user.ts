import { EventStore } from '@annales/event-store';
import { Command, CommandBus, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { HostedGames } from '../games/hosted-games';
import { LeaveEveryGame } from '../lobby/leave-every-game';
import { Logins } from './logins';
import { eraseUser } from './retirement';
import { requireSession } from './rights';
import type { User } from './tokens';

export class DeleteUser extends Command<void> {
  constructor(
    readonly user: User,
    readonly password: string | undefined,
    readonly address: string,
  ) {
    super();
  }
}

@CommandHandler(DeleteUser)
export class DeleteUserHandler implements ICommandHandler<DeleteUser> {
  constructor(
    private readonly store: EventStore,
    private readonly logins: Logins,
    private readonly commands: CommandBus,
    private readonly events: EventBus,
    private readonly hosted: HostedGames,
  ) {}

  async execute({ user, password = '', address }: DeleteUser): Promise<void> {
    requireSession(user);
    if (user.username !== null) await this.logins.confirm({ username: user.username, password }, address);
    // The tokens go last, so that a deletion that is cut short can be asked for again.
    await this.commands.execute(new LeaveEveryGame(user));
    const news = await this.store.transaction(({ manager }) => eraseUser(manager, this.hosted, user.id));
    this.events.publish(news);
  }
}
