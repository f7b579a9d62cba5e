import { setTimeout as sleep } from 'node:timers/promises';

export interface Pace {
  /** How long a stream's work waits, so that more of it can be done at once. */
  readonly delayMs: number;
  /** Between one round of work and the next. */
  readonly restMs: number;
  readonly mostInARound: number;
}

/**
 * Work that follows from appends and can wait, at most one item for each stream. It is done oldest first and at a
 * steady pace, so that under load it falls behind and merges, and takes no more of the machine.
 */
export class Arrears<Item> {
  private readonly items = new Map<string, { item: Item; dueAt: number }>();
  private readonly closing = new AbortController();
  private working?: Promise<void>;

  /** @param work must not reject. */
  constructor(
    private readonly pace: Pace,
    private readonly work: (items: Item[]) => Promise<void>,
  ) {}

  get size(): number {
    return this.items.size;
  }

  peek(streamId: string): Item | undefined {
    return this.items.get(streamId)?.item;
  }

  /** Replaces any item that the stream has, and keeps its place. */
  set(streamId: string, item: Item): void {
    if (this.closing.signal.aborted) return;
    const dueAt = this.items.get(streamId)?.dueAt ?? performance.now() + this.pace.delayMs;
    this.items.set(streamId, { item, dueAt });
    this.working ??= this.workOff();
  }

  take(streamId: string): Item | undefined {
    const item = this.peek(streamId);
    this.items.delete(streamId);
    return item;
  }

  /** Ends the round in hand, and resolves to what was left undone. */
  async close(): Promise<Item[]> {
    this.closing.abort();
    await this.working;
    return [...this.items.keys()].flatMap((streamId) => this.take(streamId) ?? []);
  }

  private async workOff(): Promise<void> {
    const { signal } = this.closing;
    while (this.items.size > 0 && !signal.aborted) {
      const due = this.takeDue();
      if (due.length > 0) await this.work(due);
      await sleep(this.pace.restMs, undefined, { signal, ref: false }).catch(() => undefined);
    }
    this.working = undefined;
  }

  private takeDue(): Item[] {
    const due: Item[] = [];
    for (const [streamId, { item, dueAt }] of this.items) {
      if (dueAt > performance.now() || due.length === this.pace.mostInARound) break;
      due.push(item);
      this.items.delete(streamId);
    }
    return due;
  }
}
