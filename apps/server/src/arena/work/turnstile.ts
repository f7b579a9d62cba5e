import { KeyedQueue } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { ProblemError } from '../../problems/problem';

const MOST_FROM_ONE_USER = 4;
const MOST_IN_ALL = 32;

/** Admits work whose caller is waiting. Each user's takes turns, so that nobody holds more than one thread. */
export class Turnstile {
  private readonly queue = new KeyedQueue();
  /** A user's id for each task that has been let in, and has not ended. */
  private readonly admitted: string[] = [];

  /** @param what is the work's name, in the plural. */
  constructor(private readonly what: string) {}

  async run<Result>(userId: string, task: () => Promise<Result>): Promise<Result> {
    this.requireRoom(userId);
    this.admitted.push(userId);
    try {
      return await this.queue.run(userId, task);
    } finally {
      this.admitted.splice(this.admitted.indexOf(userId), 1);
    }
  }

  drained(): Promise<void> {
    return this.queue.drained();
  }

  private requireRoom(userId: string): void {
    if (this.admitted.filter((id) => id === userId).length >= MOST_FROM_ONE_USER) {
      const detail = `You have ${MOST_FROM_ONE_USER} ${this.what} under way, which is the limit. Wait for one to end.`;
      throw new ProblemError(HttpStatus.TOO_MANY_REQUESTS, 'too-many-at-once', detail, { retryAfter: 1 });
    }
    if (this.admitted.length >= MOST_IN_ALL) {
      const detail = `The Arena has ${MOST_IN_ALL} ${this.what} under way, which is its limit. Try again in a moment.`;
      throw new ProblemError(HttpStatus.SERVICE_UNAVAILABLE, 'arena-busy', detail);
    }
  }
}
