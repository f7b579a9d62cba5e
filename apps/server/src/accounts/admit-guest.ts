import type { Guest } from '@annales/client';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { RateLimits } from '../limits/rate-limits';
import { Idempotency } from '../storage/idempotency';
import { UserRecord } from './records';
import { Tokens } from './tokens';

export class AdmitGuest extends Command<Guest> {
  constructor(
    readonly name: string,
    readonly address: string,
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
    private readonly limits: RateLimits,
  ) {}

  async execute({ name, address, key }: AdmitGuest): Promise<Guest> {
    await this.limits.count('signUp', address);
    return this.idempotency.once({ key, request: ['guest', name] }, async ({ manager }) => {
      const id = randomUUID();
      await manager.insert(UserRecord, { id, name });
      return { token: await this.tokens.openSession(manager, { id, username: null }) };
    });
  }
}
