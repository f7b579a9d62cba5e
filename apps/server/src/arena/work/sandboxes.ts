import { ArenaWorkers } from '@annales/workers/arena';
import { HttpStatus, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { logFailure } from '../../problems/log-failure';
import { ProblemError } from '../../problems/problem';

function report(error: unknown): void {
  logFailure('A worker thread of the Arena failed', error);
}

/** The threads in which soldiers run. No other game shares them. */
@Injectable()
export class Sandboxes implements OnApplicationShutdown {
  readonly fighting = new ArenaWorkers(report);
  /** Apart, so that an editor does not wait on other people's battles. */
  readonly checking = new ArenaWorkers(report, 1);
  private isClosed = false;

  /** For a request's work, which is no failure if its caller hangs up or the server closes. */
  async whileWanted<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    try {
      this.requireWanted(signal);
      return await work();
    } catch (error) {
      this.requireWanted(signal);
      throw error;
    }
  }

  async onApplicationShutdown(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.fighting.close(), this.checking.close()]);
  }

  private requireWanted(signal?: AbortSignal): void {
    signal?.throwIfAborted();
    if (!this.isClosed) return;
    const detail = 'The server is stopping. Try again in a moment.';
    throw new ProblemError(HttpStatus.SERVICE_UNAVAILABLE, 'arena-busy', detail);
  }
}
