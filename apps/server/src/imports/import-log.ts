import type { ImportedGame } from '@annales/client';
import type { FaultyLog } from '@annales/engine/verify';
import { EventStore, KeyedQueue } from '@annales/event-store';
import { chunksOf, Workers } from '@annales/workers';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { HostedGames } from '../games/hosted-games';
import { pausedAt } from '../games/progress';
import { NEW_TABLE } from '../games/seated-game';
import { insertGame } from '../games/writing';
import { RateLimits } from '../limits/rate-limits';
import { ProblemError } from '../problems/problem';
import { Idempotency } from '../storage/idempotency';
import { insertLog } from './insert-log';
import { type Spool, withSpool } from './spool';

export class ImportLog extends Command<ImportedGame> {
  constructor(
    readonly user: User,
    readonly upload: AsyncIterable<Uint8Array>,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(ImportLog)
export class ImportLogHandler implements ICommandHandler<ImportLog> {
  /** A user's imports take turns, so that a retry finds the first one's reply and inserts nothing. */
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: EventStore,
    private readonly hosted: HostedGames,
    private readonly workers: Workers,
    private readonly idempotency: Idempotency,
    private readonly limits: RateLimits,
  ) {}

  async execute({ user, upload, key }: ImportLog): Promise<ImportedGame> {
    await this.limits.count('newGame', user.id);
    return withSpool(upload, (spool) => this.queue.run(user.id, () => this.importSpool(user, spool, key)));
  }

  private async importSpool(user: User, { descriptor, digest }: Spool, key?: string): Promise<ImportedGame> {
    const attempt = { key, userId: user.id, request: ['import', digest] };
    const earlier = await this.idempotency.recall<ImportedGame>(attempt);
    if (earlier) return earlier;

    const verdict = await this.workers.checkLog(descriptor);
    if (!verdict.ok) throw problemIn(verdict);
    const { rules } = this.hosted.named(verdict.game);
    const stream = await this.store.createStream(rules);
    const end = await insertLog(this.store, stream, chunksOf(descriptor));

    // Nothing leads to the stream until it has a game.
    const { sides, options } = verdict.setup;
    const seats = sides.map((side) => ({ side, userId: null, computer: null }));
    const game = { ...NEW_TABLE, stream, hostId: user.id, options, seats };
    return this.idempotency.once(attempt, async (store) => {
      await insertGame(store, game, { kind: 'import' }, pausedAt(rules, end));
      return { id: stream.id };
    });
  }
}

function problemIn({ kind, line, reason }: FaultyLog): ProblemError {
  const status = kind === 'unreadable' ? HttpStatus.BAD_REQUEST : HttpStatus.UNPROCESSABLE_ENTITY;
  return new ProblemError(status, `${kind}-log`, `Line ${line}: ${reason}`, { line });
}
