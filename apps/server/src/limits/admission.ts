import { HttpStatus, Injectable } from '@nestjs/common';
import { ProblemError } from '../problems/problem';

/** A few tenths of a second's work. Past this, a refusal is kinder than a wait. */
export const MOST_IN_HAND = 500;
/** So that no one connection can take all the room. */
const MOST_FROM_ONE = 100;

/** Made once, since taking a stack would be most of the cost of a refusal. */
const BUSY = new ProblemError(
  HttpStatus.SERVICE_UNAVAILABLE,
  'server-busy',
  'The server has more to do than it can take. Try again in a moment.',
  { retryAfter: 1 },
);

/** Bounds the requests and messages that are in hand, and with them every queue behind them. */
@Injectable()
export class Admission {
  inHand = 0;
  private readonly shares = new WeakMap<object, number>();

  /**
   * Returns what to call, once, when the work is done.
   * @throws the problem `server-busy`.
   */
  enter(connection: object): () => void {
    const share = this.shares.get(connection) ?? 0;
    if (this.inHand >= MOST_IN_HAND || share >= MOST_FROM_ONE) throw BUSY;
    this.count(connection, 1);
    return () => this.count(connection, -1);
  }

  private count(connection: object, change: number): void {
    this.inHand += change;
    this.shares.set(connection, (this.shares.get(connection) ?? 0) + change);
  }
}
