import { reportUnlessAway } from '../problems/log-failure';

/** Looks for work at a steady pace, one look at a time. A look that fails is simply followed by the next. */
export class Sweeper {
  private timer?: NodeJS.Timeout;
  private sweeping?: Promise<void>;

  /** @param failure begins the line that is logged if a look fails. */
  constructor(
    private readonly failure: string,
    private readonly everyMs: number,
    private readonly look: () => Promise<void>,
  ) {}

  start(): void {
    this.timer = setInterval(() => void this.sweep(), this.everyMs).unref();
  }

  /** Looks now, unless it is looking already, or is not running. */
  async sweep(): Promise<void> {
    if (!this.timer) return;
    this.sweeping ??= this.look()
      .catch(reportUnlessAway(this.failure))
      .finally(() => (this.sweeping = undefined));
    await this.sweeping;
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await this.sweeping;
  }
}
