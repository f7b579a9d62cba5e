import type { ImportedGame } from '@annales/client';
import { entriesOf, type FaultyLog, type LogVerdict } from '@annales/engine/verify';
import { EventStore, KeyedQueue } from '@annales/event-store';
import { chunksOf, Workers } from '@annales/workers';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { buffer } from 'node:stream/consumers';
import type { User } from '../accounts/tokens';
import { HostedGames } from '../games/hosted-games';
import { pausedAt } from '../games/progress';
import { NEW_TABLE } from '../games/seated-game';
import { insertGame } from '../games/writing';
import { RateLimits } from '../limits/rate-limits';
import { againstTheRules, ProblemError } from '../problems/problem';
import { type Attempt, Idempotency } from '../storage/idempotency';
import { insertLog } from './insert-log';
import { type Spool, withSpool } from './spool';

type SoundLog = Exclude<LogVerdict, FaultyLog>;

const MOST_FOREIGN_MB = 16;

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

  private async importSpool(user: User, spool: Spool, key?: string): Promise<ImportedGame> {
    const attempt = { key, userId: user.id, request: ['import', spool.digest] };
    const earlier = await this.idempotency.recall<ImportedGame>(attempt);
    if (earlier) return earlier;

    const verdict = await this.workers.checkLog(spool.descriptor);
    if (verdict.ok) return this.publish(user, spool, verdict, attempt);
    return withSpool([Buffer.from(await this.converted(spool, verdict))], async (log) => {
      const second = await this.workers.checkLog(log.descriptor);
      if (!second.ok) throw problemIn(second);
      return this.publish(user, log, second, attempt);
    });
  }

  /** The log of a file that is not one, if it is another program's saved game. */
  private async converted({ descriptor, bytes }: Spool, fault: FaultyLog): Promise<string> {
    if (fault.kind !== 'unreadable') throw problemIn(fault);
    if (bytes > MOST_FOREIGN_MB * 1024 * 1024) {
      throw problemIn({
        ...fault,
        reason: `${fault.reason} Any other file may be at most ${MOST_FOREIGN_MB} MB.`,
      });
    }
    const log = await this.workers.convert(await buffer(chunksOf(descriptor)));
    if (!log) throw problemIn(fault);
    if (log.ok) return log.value;
    if (log.code === 'bad-json')
      throw problemIn({ ...fault, reason: `${fault.reason} Nor is it whole JSON: ${log.detail}` });
    throw againstTheRules('broken-saved-game', log.detail);
  }

  private async publish(
    user: User,
    { descriptor }: Spool,
    verdict: SoundLog,
    attempt: Attempt,
  ): Promise<ImportedGame> {
    const { rules } = this.hosted.named(verdict.game);
    const stream = await this.store.createStream(rules);
    const end = await insertLog(this.store, stream, entriesOf(chunksOf(descriptor)));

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
