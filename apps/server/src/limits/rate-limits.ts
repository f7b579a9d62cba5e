import { Sharing } from '@annales/event-store';
import { HttpStatus, Inject, Injectable, Optional } from '@nestjs/common';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterPostgres,
  RateLimiterRes,
} from 'rate-limiter-flexible';
import { digestOf } from '../input/digest';
import { ProblemError } from '../problems/problem';
import { SETTINGS, type Settings } from '../settings';

export interface Limit {
  readonly points: number;
  /** In seconds. */
  readonly duration: number;
  /** Finishes "The limit is 20 …". */
  readonly what: string;
}

export const HOUR = 3600;
const QUARTER_HOUR = 900;

const LIMITS = {
  message: { points: 20, duration: 10, what: 'chat messages in ten seconds' },
  newGame: { points: 60, duration: HOUR, what: 'new games, loads, branches and imports an hour' },
  signUp: { points: 60, duration: HOUR, what: 'new guests an hour from one address' },
  registration: { points: 20, duration: HOUR, what: 'tries to make an account an hour from one address' },
  // The tightest is on a name from an address, so that one stranger cannot lock an owner out.
  guess: { points: 5, duration: QUARTER_HOUR, what: 'wrong passwords in a quarter of an hour' },
  guessFromAddress: {
    points: 30,
    duration: QUARTER_HOUR,
    what: 'wrong passwords in a quarter of an hour from one address',
  },
  guessAtAccount: { points: 100, duration: HOUR, what: 'wrong passwords an hour for one account' },
} satisfies Record<string, Limit>;

export type LimitName = keyof typeof LIMITS | 'command';

/** A limit over a longer time is counted in the database, so that it holds across nodes and restarts. */
const LONGEST_IN_MEMORY = 60;

/** Every limit on how often something may be done. Count outside any transaction, as it may take a connection. */
@Injectable()
export class RateLimits {
  private readonly counters = new Map<Limit, RateLimiterAbstract>();
  private readonly named: Readonly<Record<LimitName, Limit>>;
  private readonly areLifted: boolean;

  constructor(
    @Inject(SETTINGS) { rateLimit }: Settings,
    @Optional() private readonly sharing?: Sharing,
  ) {
    this.named = { ...LIMITS, command: { points: rateLimit, duration: 1, what: 'commands a second' } };
    this.areLifted = rateLimit === 0;
  }

  /**
   * @param which is a limit's name, or a constant that one game has for itself.
   * @throws the problem `too-fast` once whoever `key` names is past the limit.
   */
  async count(which: LimitName | Limit, key: string, times = 1): Promise<void> {
    if (this.areLifted) return;
    const limit = this.limitOf(which);
    try {
      await this.counterOf(limit).consume(keyFor(limit, key), times);
    } catch (refusal) {
      throw refusal instanceof RateLimiterRes ? tooFast(limit, refusal.msBeforeNext) : refusal;
    }
  }

  /** Takes back one count. */
  async forgive(which: LimitName | Limit, key: string): Promise<void> {
    const limit = this.limitOf(which);
    await this.counters.get(limit)?.reward(keyFor(limit, key));
  }

  private limitOf(which: LimitName | Limit): Limit {
    return typeof which === 'string' ? this.named[which] : which;
  }

  private counterOf(limit: Limit): RateLimiterAbstract {
    const counter = this.counters.get(limit) ?? this.newCounter(limit);
    this.counters.set(limit, counter);
    return counter;
  }

  private newCounter(limit: Limit): RateLimiterAbstract {
    if (!this.sharing || limit.duration <= LONGEST_IN_MEMORY) return new RateLimiterMemory(limit);
    const store = { storeClient: this.sharing.dataSource, storeType: 'typeorm' };
    return new RateLimiterPostgres({ ...limit, ...store, tableName: 'rate_limits', tableCreated: true });
  }
}

/** What may be stored is a hash, for a key can hold an address, or a password typed in place of a name. */
function keyFor({ duration, what }: Limit, key: string): string {
  return duration <= LONGEST_IN_MEMORY ? key : digestOf([what, key]);
}

function tooFast({ points, what }: Limit, waitMs: number): ProblemError {
  const retryAfter = Math.max(1, Math.ceil(waitMs / 1000));
  const wait = retryAfter <= 60 ? 'a moment' : `${Math.ceil(retryAfter / 60)} minutes`;
  const detail = `The limit is ${points} ${what}. Wait ${wait}.`;
  return new ProblemError(HttpStatus.TOO_MANY_REQUESTS, 'too-fast', detail, { retryAfter });
}
