import type { Guest } from '@annales/client';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { Idempotency } from '../storage/idempotency';
import { UserRecord } from './records';
import { Tokens } from './tokens';

export class AdmitGuest extends Command<Guest> {
  constructor(
    readonly name: string,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(AdmitGuest)
export class AdmitGuestHandler implements ICommandHandler<AdmitGuest> {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly tokens: Tokens,
  ) {}

  execute({ name, key }: AdmitGuest): Promise<Guest> {
    return this.idempotency.once({ key, request: ['guest', name] }, async ({ manager }) => {
      const id = randomUUID();
      await manager.insert(UserRecord, { id, name });
      return { token: await this.tokens.issue(manager, id) };
    });
  }
}
