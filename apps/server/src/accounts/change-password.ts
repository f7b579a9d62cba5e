import type { PasswordChange } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { Logins } from './logins';
import { hashPassword } from './passwords';
import { UserRecord } from './records';
import { requireAccount } from './rights';
import { revokeTokens, type User } from './tokens';

export class ChangePassword extends Command<void> {
  constructor(
    readonly user: User,
    readonly change: PasswordChange,
    readonly address: string,
  ) {
    super();
  }
}

@CommandHandler(ChangePassword)
export class ChangePasswordHandler implements ICommandHandler<ChangePassword> {
  constructor(
    private readonly store: EventStore,
    private readonly logins: Logins,
    private readonly events: EventBus,
  ) {}

  async execute({ user, change, address }: ChangePassword): Promise<void> {
    await this.logins.confirm({ username: requireAccount(user), password: change.password }, address);
    const passwordHash = await hashPassword(change.newPassword);
    const revoked = await this.store.transaction(async ({ manager }) => {
      await manager.update(UserRecord, { id: user.id, departed: false }, { passwordHash });
      return revokeTokens(manager, user.id, ({ id, kind }) => kind === 'session' && id !== user.tokenId);
    });
    this.events.publish(revoked);
  }
}
