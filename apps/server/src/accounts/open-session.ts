import type { Guest, SignIn } from '@annales/client';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { HostedGames } from '../games/hosted-games';
import { PlayerChanged } from '../games/news';
import { ProblemError } from '../problems/problem';
import { Idempotency } from '../storage/idempotency';
import { Logins } from './logins';
import { eraseUser, moveBelongings } from './retirement';
import { Tokens, type User } from './tokens';

export class OpenSession extends Command<Guest> {
  constructor(
    readonly login: SignIn,
    readonly address: string,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(OpenSession)
export class OpenSessionHandler implements ICommandHandler<OpenSession> {
  constructor(
    private readonly logins: Logins,
    private readonly tokens: Tokens,
    private readonly idempotency: Idempotency,
    private readonly events: EventBus,
    private readonly hosted: HostedGames,
  ) {}

  async execute({ login, address, key }: OpenSession): Promise<Guest> {
    const account = await this.logins.signIn(login, address);
    const guest = await this.guestOf(login.guestToken);
    const news: object[] = [];
    const attempt = { key, userId: account.id, request: ['session'] };
    const reply = await this.idempotency.once(attempt, async ({ manager }) => {
      if (guest) {
        await moveBelongings(manager, this.hosted, guest.id, account.id);
        news.push(await eraseUser(manager, this.hosted, guest.id), new PlayerChanged(account.id));
      }
      return { token: await this.tokens.openSession(manager, account) };
    });
    this.events.publishAll(news);
    return reply;
  }

  /** A token that has lapsed, or is another account's, has no games to bring, and is no reason to refuse. */
  private async guestOf(token: string | undefined): Promise<User | undefined> {
    try {
      const owner = await this.tokens.ownerOf(token);
      return owner.username === null ? owner : undefined;
    } catch (error) {
      if (error instanceof ProblemError) return undefined;
      throw error;
    }
  }
}
