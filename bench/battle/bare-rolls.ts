import type { Dice } from '@annales/engine';

const FRACTION = 0;
const NORMAL = -1;

/** Dice that note what is asked of them: a fraction, a normal, or a pick among so many. */
export class NotingDice implements Dice {
  readonly requests: number[] = [];

  constructor(private readonly dice: Dice) {}

  fraction(): number {
    this.requests.push(FRACTION);
    return this.dice.fraction();
  }

  below(count: number): number {
    this.requests.push(count);
    return this.dice.below(count);
  }

  normal(): number {
    this.requests.push(NORMAL);
    return this.dice.normal();
  }
}

/** Makes the same rolls in the same order, and does nothing with them but keep the compiler from dropping them. */
export function rollAgain(requests: Int16Array, dice: Dice): number {
  let sum = 0;
  // An iterator would slow this baseline, and so flatter what is measured against it.
  // eslint-disable-next-line @typescript-eslint/prefer-for-of
  for (let index = 0; index < requests.length; index++) {
    const request = requests[index] ?? FRACTION;
    if (request === FRACTION) sum += dice.fraction();
    else sum += request === NORMAL ? dice.normal() : dice.below(request);
  }
  return sum;
}
