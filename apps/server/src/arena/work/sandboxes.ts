import { ArenaWorkers } from '@annales/workers/arena';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { logFailure } from '../../problems/log-failure';

function report(error: unknown): void {
  logFailure('A worker thread of the Arena failed', error);
}

/** The threads in which soldiers run. No other game shares them. */
@Injectable()
export class Sandboxes implements OnApplicationShutdown {
  readonly fighting = new ArenaWorkers(report);
  /** Apart, so that an editor does not wait on other people's battles. */
  readonly checking = new ArenaWorkers(report, 1);

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.fighting.close(), this.checking.close()]);
  }
}
