import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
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

/** Every limit on how often something may be done. They are counted in this process's memory. */
@Injectable()
export class RateLimits {
  private readonly counters = new Map<Limit, RateLimiterMemory>();
  private readonly named: Readonly<Record<LimitName, Limit>>;
  private readonly areLifted: boolean;

  constructor(@Inject(SETTINGS) { rateLimit }: Settings) {
    this.named = { ...LIMITS, command: { points: rateLimit, duration: 1, what: 'commands a second' } };
    this.areLifted = rateLimit === 0;
  }

  /**
   * @param which is a limit's name, or a constant that one game has for itself.
   * @throws the problem `too-fast` once whoever `key` names is past the limit.
   */
  async count(which: LimitName | Limit, key: string, times = 1): Promise<void> {
    if (this.areLifted) return;
    const limit = typeof which === 'string' ? this.named[which] : which;
    const counter = this.counters.get(limit) ?? new RateLimiterMemory(limit);
    this.counters.set(limit, counter);
    await counter.consume(key, times).catch((refusal: unknown) => {
      throw tooFast(limit, (refusal as RateLimiterRes).msBeforeNext);
    });
  }

  /** Takes back one count. */
  async forgive(name: LimitName, key: string): Promise<void> {
    await this.counters.get(this.named[name])?.reward(key);
  }
}

function tooFast({ points, what }: Limit, waitMs: number): ProblemError {
  const retryAfter = Math.max(1, Math.ceil(waitMs / 1000));
  const wait = retryAfter <= 60 ? 'a moment' : `${Math.ceil(retryAfter / 60)} minutes`;
  const detail = `The limit is ${points} ${what}. Wait ${wait}.`;
  return new ProblemError(HttpStatus.TOO_MANY_REQUESTS, 'too-fast', detail, { retryAfter });
}
