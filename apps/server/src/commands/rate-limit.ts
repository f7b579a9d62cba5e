import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { User } from '../accounts/tokens';
import { ProblemError } from '../problems/problem';
import { SETTINGS, type Settings } from '../settings';

@Injectable()
export class RateLimit {
  private readonly limiter?: RateLimiterMemory;

  constructor(@Inject(SETTINGS) private readonly settings: Settings) {
    if (settings.rateLimit > 0)
      this.limiter = new RateLimiterMemory({ points: settings.rateLimit, duration: 1 });
  }

  async count(user: User): Promise<void> {
    await this.limiter?.consume(user.id).catch(() => {
      const detail = `You may give at most ${this.settings.rateLimit} commands a second. Wait a moment.`;
      throw new ProblemError(HttpStatus.TOO_MANY_REQUESTS, 'too-fast', detail);
    });
  }
}
