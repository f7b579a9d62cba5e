import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { ProblemError } from '../problems/problem';
import { SETTINGS, type Settings } from '../settings';

interface Limit {
  readonly points: number;
  /** In seconds. */
  readonly duration: number;
  /** Finishes "The limit is 20 …". */
  readonly what: string;
}

const HOUR = 3600;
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
  private readonly counters = new Map<string, { limit: Limit; counter: RateLimiterMemory }>();

  constructor(@Inject(SETTINGS) { rateLimit }: Settings) {
    if (rateLimit === 0) return;
    const command = { points: rateLimit, duration: 1, what: 'commands a second' };
    for (const [name, limit] of Object.entries({ ...LIMITS, command })) {
      this.counters.set(name, { limit, counter: new RateLimiterMemory(limit) });
    }
  }

  /** @throws the problem `too-fast` once whoever `key` names is past the limit. */
  async count(name: LimitName, key: string): Promise<void> {
    const entry = this.counters.get(name);
    await entry?.counter.consume(key).catch((refusal: unknown) => {
      throw tooFast(entry.limit, (refusal as RateLimiterRes).msBeforeNext);
    });
  }

  /** Takes back one count. */
  async forgive(name: LimitName, key: string): Promise<void> {
    await this.counters.get(name)?.counter.reward(key);
  }
}

function tooFast({ points, what }: Limit, waitMs: number): ProblemError {
  const retryAfter = Math.max(1, Math.ceil(waitMs / 1000));
  const wait = retryAfter <= 60 ? 'a moment' : `${Math.ceil(retryAfter / 60)} minutes`;
  const detail = `The limit is ${points} ${what}. Wait ${wait}.`;
  return new ProblemError(HttpStatus.TOO_MANY_REQUESTS, 'too-fast', detail, { retryAfter });
}
