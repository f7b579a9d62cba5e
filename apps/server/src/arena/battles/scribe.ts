import type { Step } from '@annales/engine';
import { poolOf } from '@annales/workers';
import { extname, join } from 'node:path';
import { logFailure } from '../../problems/log-failure';
// Naming the worker's file here is also what brings it into the build.
import type * as Worker from './decide-battle';

const WORKER_FILE = join(__dirname, `decide-battle${extname(__filename)}`);
const DECIDE: keyof typeof Worker = 'decideBattle';
const THREADS = 2;

/** Decides and hashes a battle's log off the main thread: the largest take seconds. No user's code runs here. */
export class Scribe {
  private readonly pool = poolOf<Worker.Hearing, Step>(WORKER_FILE, DECIDE, THREADS);

  constructor() {
    this.pool.on('error', (error: unknown) => logFailure('A thread that records battles failed', error));
  }

  decide(hearing: Worker.Hearing): Promise<Step> {
    return this.pool.run(hearing);
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
