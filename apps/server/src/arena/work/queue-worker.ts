import { type EventStore, isDatabaseAway } from '@annales/event-store';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { Relayed } from '../../nodes/relayed';
import { logFailure } from '../../problems/log-failure';
import { isWorker, type Settings } from '../../settings';
import { claimNext, fail, type Lease, LEASE_SECONDS, type Queue, release, renew } from './queue';

/** For work that another server left, or that a failure put off. */
const SWEEP_EVERY_MS = 5000;
const RENEW_EVERY_MS = (LEASE_SECONDS * 1000) / 4;
/** A row that brings its thread or its server down must not do so for ever. */
const MOST_ATTEMPTS = 3;

@Relayed('work-queued')
export class WorkQueued {
  constructor(readonly table: string) {}
}

/** Works through a queue in the background, one step at a time. A step that is cut short is begun again. */
export abstract class QueueWorker implements OnApplicationBootstrap, OnModuleDestroy {
  private sweeper?: NodeJS.Timeout;
  private working?: Promise<void>;
  private inHand?: { readonly id: string; readonly stopper: AbortController };
  private isPrompted = false;
  private isClosing = false;

  protected constructor(
    protected readonly store: EventStore,
    private readonly queue: Queue,
    private readonly settings: Pick<Settings, 'role'>,
  ) {}

  /** Does some of a row's work, and writes it under the lease. The last step sets the row's status. */
  protected abstract step(lease: Lease, signal: AbortSignal): Promise<void>;

  onApplicationBootstrap(): void {
    this.sweeper = setInterval(() => this.prompt(), SWEEP_EVERY_MS).unref();
    this.prompt();
  }

  async onModuleDestroy(): Promise<void> {
    this.isClosing = true;
    clearInterval(this.sweeper);
    this.inHand?.stopper.abort();
    await this.working;
  }

  handle({ table }: WorkQueued): void {
    if (table === this.queue.table) this.prompt();
  }

  prompt(): void {
    if (!isWorker(this.settings)) return;
    this.isPrompted = true;
    this.working ??= this.work().finally(() => {
      this.working = undefined;
      if (this.isPrompted && !this.isClosing) this.prompt();
    });
  }

  /** For a row that has left the queue. Another server would learn of that when it renews its lease. */
  abandon(id: string): void {
    if (this.inHand?.id === id.toLowerCase()) this.inHand.stopper.abort();
  }

  private async work(): Promise<void> {
    try {
      while (!this.isClosing) {
        this.isPrompted = false;
        const lease = await claimNext(this.store.manager, this.queue);
        if (!lease) return;
        await this.attempt(lease);
      }
    } catch (error) {
      if (!isDatabaseAway(error)) logFailure(`Work on ${this.queue.table} failed`, error);
    }
  }

  private async attempt(lease: Lease): Promise<void> {
    const { manager } = this.store;
    if (lease.attempts > MOST_ATTEMPTS) {
      return fail(manager, lease, `The server could not fight it, in ${MOST_ATTEMPTS} tries.`);
    }
    const stopper = new AbortController();
    if (this.isClosing) stopper.abort();
    this.inHand = { id: lease.id, stopper };
    const renewer = setInterval(() => void this.keep(lease, stopper), RENEW_EVERY_MS).unref();
    try {
      await this.step(lease, stopper.signal);
      await release(manager, lease, 0);
    } catch (error) {
      const isBlameless = stopper.signal.aborted || isDatabaseAway(error);
      await release(manager, lease, isBlameless ? lease.attempts - 1 : lease.attempts);
      if (!stopper.signal.aborted) throw error;
    } finally {
      clearInterval(renewer);
      this.inHand = undefined;
    }
  }

  private async keep(lease: Lease, stopper: AbortController): Promise<void> {
    // While the database is away, nobody else can take the row either.
    const isKept = await renew(this.store.manager, lease).catch(() => true);
    if (!isKept) stopper.abort();
  }
}
