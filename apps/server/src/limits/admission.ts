import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { ProblemError } from '../problems/problem';
import { isWeb, SETTINGS, type Settings } from '../settings';

/** A few tenths of a second's work. Past this, a refusal is kinder than a wait. */
export const MOST_IN_HAND = 500;
/** So that no one connection can take all the room. */
const MOST_FROM_ONE = 100;
/** How long a server that is stopping waits for what it has accepted. */
const DRAIN_MS = 8000;
const POLL_MS = 10;

function busy(detail: string): ProblemError {
  return new ProblemError(HttpStatus.SERVICE_UNAVAILABLE, 'server-busy', detail, { retryAfter: 1 });
}

// Made once, since taking a stack would be most of the cost of a refusal.
const FULL = busy('The server has more to do than it can take. Try again in a moment.');
const STOPPING = busy('The server is stopping. Try again in a moment.');
const WORKER_ONLY = new ProblemError(
  HttpStatus.SERVICE_UNAVAILABLE,
  'worker-only',
  'This node is a worker, and serves no players. Ask one whose --role is web or all.',
);

/** Bounds the requests and messages that are in hand, and with them every queue behind them. */
@Injectable()
export class Admission {
  inHand = 0;
  private readonly shares = new WeakMap<object, number>();
  private drainedBy?: number;
  private tally = { second: 0, count: 0, countBefore: 0 };

  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  /** How many were let in, in the last whole second. */
  get perSecond(): number {
    return this.tallyNow().countBefore;
  }

  /**
   * Returns what to call, once, when the work is done.
   * @throws a problem with the status 503.
   */
  enter(connection: object): () => void {
    this.requireOpen();
    if (this.inHand >= MOST_IN_HAND || this.shareOf(connection) >= MOST_FROM_ONE) throw FULL;
    this.count(connection, 1);
    this.tallyNow().count += 1;
    return () => this.count(connection, -1);
  }

  requireOpen(): void {
    if (!isWeb(this.settings)) throw WORKER_ONLY;
    this.requireRunning();
  }

  requireRunning(): void {
    if (this.drainedBy !== undefined) throw STOPPING;
  }

  /** Lets nothing more in. */
  shut(): void {
    this.drainedBy ??= performance.now() + DRAIN_MS;
  }

  /** After `shut`, resolves when one connection's work is done, or everyone's, or time is up. */
  async settled(connection?: object): Promise<void> {
    const isBusy = (): boolean => (connection ? this.shareOf(connection) : this.inHand) > 0;
    while (isBusy() && performance.now() < (this.drainedBy ?? 0)) await sleep(POLL_MS);
  }

  private tallyNow(): typeof this.tally {
    const { second, count } = this.tally;
    const now = Math.floor(performance.now() / 1000);
    if (now > second) this.tally = { second: now, count: 0, countBefore: now === second + 1 ? count : 0 };
    return this.tally;
  }

  private shareOf(connection: object): number {
    return this.shares.get(connection) ?? 0;
  }

  private count(connection: object, change: number): void {
    this.inHand += change;
    this.shares.set(connection, this.shareOf(connection) + change);
  }
}
