import { isTimeout, watchdog } from '../../watchdog';
import { Runaway } from './interpreter';

export interface PatienceLimits {
  /** For one turn. It catches what the count of steps misses: a loop of long built-in calls. */
  readonly turnMs: number;
  /** For one army in one battle. */
  readonly battleSteps: number;
  readonly battleMs: number;
}

const USUAL: PatienceLimits = { turnMs: 5000, battleSteps: 1_000_000_000, battleMs: 120_000 };

/** How long users' code is waited for. */
export class Patience {
  readonly limits: PatienceLimits;
  private readonly withinATurn: ReturnType<typeof watchdog>;

  constructor(limits: Partial<PatienceLimits> = {}) {
    this.limits = { ...USUAL, ...limits };
    this.withinATurn = watchdog(this.limits.turnMs);
  }

  /** At the deadline V8 ends the work wherever it is, inside WebAssembly too. The thread lives on. */
  watch<Result>(work: () => Result): Result {
    try {
      return this.withinATurn(work);
    } catch (error) {
      throw isTimeout(error) ? new Runaway('endless-loop') : error;
    }
  }

  /** Takes turns while there are any. A watch is dear, so one covers many turns, but only a sliver of its time. */
  watchEach(takeTurn: () => void, isOver: () => boolean): void {
    while (!isOver()) {
      const until = performance.now() + this.limits.turnMs / 50;
      this.watch(() => {
        do takeTurn();
        while (!isOver() && performance.now() < until);
      });
    }
  }
}
