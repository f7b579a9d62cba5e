import type { Checked, Move, SelfplayRequest } from '@annales/engine';
import type { LogVerdict } from '@annales/engine/verify';
import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import type { Piscina } from 'piscina';
import { poolOf } from './pool';
import type { PlanRequest, PlayedOut } from './tasks';
// Naming the worker's file here is also what brings it into the build.
import type * as Worker from './worker';

const WORKER_FILE = join(__dirname, `worker${extname(__filename)}`);
const PLAN: keyof typeof Worker = 'plan';
const PLAY_OUT: keyof typeof Worker = 'playOut';
const CHECK_LOG: keyof typeof Worker = 'checkLog';
const CONVERT: keyof typeof Worker = 'convert';

/** Runs heavy work off the main thread. Threads start when they are first needed. */
export class Workers {
  // Two pools, so that no number of long logs keeps a computer from its turn.
  private readonly planners: Piscina<PlanRequest, readonly Move[]>;
  private readonly checkers: Piscina;

  /**
   * @param onError hears of a thread that fails between tasks.
   * @param filename exports the result of `tasksFor`.
   */
  constructor(onError: (error: unknown) => void, filename = WORKER_FILE) {
    this.planners = poolOf(filename, PLAN, Math.max(2, availableParallelism()));
    this.checkers = poolOf(filename, CHECK_LOG, Math.ceil(availableParallelism() / 2));
    for (const pool of [this.planners, this.checkers]) pool.on('error', onError);
  }

  /** Rejects if the player throws, hangs or runs out of memory. */
  plan(request: PlanRequest, signal: AbortSignal): Promise<readonly Move[]> {
    return this.planners.run(request, { signal });
  }

  /** A whole game between computers. */
  playOut(game: string, request: SelfplayRequest): Promise<PlayedOut> {
    return this.checkers.run({ game, ...request }, { name: PLAY_OUT }) as Promise<PlayedOut>;
  }

  /** Takes the descriptor of an open file, which threads share. */
  checkLog(descriptor: number): Promise<LogVerdict> {
    return this.checkers.run(descriptor) as Promise<LogVerdict>;
  }

  convert(file: Uint8Array): Promise<Checked<string> | undefined> {
    return this.checkers.run(file, { name: CONVERT }) as Promise<Checked<string> | undefined>;
  }

  /** Rejects whatever is under way. */
  async close(): Promise<void> {
    await Promise.all([this.planners.destroy(), this.checkers.destroy()]);
  }
}
