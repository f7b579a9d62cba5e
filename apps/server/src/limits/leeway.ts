import { Injectable } from '@nestjs/common';
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { Admission } from './admission';

/** With fewer requests a second than this, nobody is held up by background work. */
const A_CROWD = 100;
const LOOK_MS = 20;
/** The share of the main thread's time past which requests begin to queue. */
const BUSY = 0.6;
/** However busy the server is, background work takes a step this often. */
const LONGEST_WAIT_MS = 100;

/** Lets background work go ahead at once, unless a crowd is being served. Then it gets the moments that are spare. */
@Injectable()
export class Leeway {
  private queue = Promise.resolve();

  constructor(private readonly admission: Admission) {}

  /** Await it before each step. */
  turn(): Promise<void> {
    return (this.queue = this.queue.then(() => this.spareMoment()));
  }

  private async spareMoment(): Promise<void> {
    for (let waited = 0; waited < LONGEST_WAIT_MS && this.admission.perSecond >= A_CROWD; waited += LOOK_MS) {
      const before = performance.eventLoopUtilization();
      await sleep(LOOK_MS);
      if (performance.eventLoopUtilization(before).utilization < BUSY) return;
    }
  }
}
