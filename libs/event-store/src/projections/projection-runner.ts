import { advance, eventOf, type LogEntry, type Position } from '@annales/engine';
import { In } from 'typeorm';
import type { EventStore } from '../event-store';
import { KeyedQueue } from '../keyed-queue';
import type { Stream } from '../log/stream';
import { CheckpointRecord, moveCheckpoint, readCheckpoints } from './checkpoints';
import { draftTarget, liveTarget, publishDraft, type Target } from './drafts';
import type { Batch, Moment, Projection } from './projection';

interface Work {
  readonly stream: Stream;
  readonly target: Target;
  readonly projections: readonly Projection[];
}

export class ProjectionRunner {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: EventStore,
    private readonly projections: readonly Projection[],
  ) {}

  /** Once this resolves, the stream's projections hold all that was committed before it was called. */
  catchUp(stream: Stream): Promise<void> {
    const live = this.workOn(stream, liveTarget(stream.id));
    return this.queue.run(stream.id, async () => this.reach(live, await this.headOf(stream)));
  }

  /**
   * Builds the stream's projections again beside the ones in use, and swaps them in one transaction.
   * Resolves to the names of those that had been wrong.
   */
  rebuild(stream: Stream, signal?: AbortSignal): Promise<string[]> {
    const draft = this.workOn(stream, draftTarget(stream.id));
    return this.queue.run(draft.target.rowsId, async () => {
      const names = draft.projections.map((projection) => draft.target.checkpointOf(projection));
      await this.store.manager.delete(CheckpointRecord, { streamId: stream.id, projection: In(names) });
      await this.reach(draft, await this.headOf(stream), signal);
      return this.queue.run(stream.id, () => this.publish(draft));
    });
  }

  drained(): Promise<void> {
    return this.queue.drained();
  }

  private workOn(stream: Stream, target: Target): Work {
    return { stream, target, projections: this.projections.filter(({ game }) => game === stream.rules.id) };
  }

  private async headOf(stream: Stream): Promise<number> {
    return (await this.store.head(stream)).version;
  }

  private async publish(draft: Work): Promise<string[]> {
    const { stream } = draft;
    const head = await this.headOf(stream);
    await this.reach(draft, head);
    // Rows so spoilt that they cannot be brought level are found wrong, and replaced, just below.
    await this.reach({ ...draft, target: liveTarget(stream.id) }, head).catch(() => undefined);
    return this.store.transaction(async ({ manager }) => {
      const wrong: string[] = [];
      for (const projection of draft.projections) {
        if (await publishDraft(manager, stream.id, projection, head)) wrong.push(projection.name);
      }
      return wrong;
    });
  }

  private async reach(work: Work, head: number, signal?: AbortSignal): Promise<void> {
    for (;;) {
      const checkpoints = await readCheckpoints(this.store.manager, work.stream.id);
      const reachedBy = (each: Projection): number => checkpoints.get(work.target.checkpointOf(each)) ?? 0;
      const from = Math.min(...work.projections.map(reachedBy));
      if (from >= head) return;
      const hindmost = work.projections.filter((projection) => reachedBy(projection) === from);
      await this.project({ ...work, projections: hindmost }, from, head, signal);
    }
  }

  /** Stops early if another node turns out to be doing the same work. */
  private async project(work: Work, from: number, to: number, signal?: AbortSignal): Promise<void> {
    let position = await this.store.positionAt(work.stream, from);
    for await (const page of this.store.pages(work.stream, from, to)) {
      signal?.throwIfAborted();
      const { batch, end } = batchOf(work.stream, position, page);
      const addressed = { ...batch, streamId: work.target.rowsId };
      if (!(await this.apply(work, addressed, position.version, end.version))) return;
      position = end;
    }
  }

  private apply(work: Work, batch: Batch, from: number, version: number): Promise<boolean> {
    const { stream, target, projections } = work;
    return this.store.transaction(async ({ manager }) => {
      for (const projection of projections) {
        const checkpoint = { streamId: stream.id, projection: target.checkpointOf(projection), version };
        if (!(await moveCheckpoint(manager, checkpoint, from))) return false;
        const stale = from === 0 ? projection.tables : [];
        for (const table of stale) await manager.delete(table, { streamId: target.rowsId });
        await projection.apply(manager, batch);
      }
      return true;
    });
  }
}

function batchOf(
  stream: Stream,
  start: Position,
  entries: LogEntry[],
): { batch: Omit<Batch, 'streamId'>; end: Position } {
  const commands: Moment[][] = [];
  let end = start;
  for (const entry of entries) {
    end = advance(stream.rules, end, entry);
    if (entry.cause) commands.push([]);
    const event = { version: entry.version, ...eventOf(stream.rules, entry) };
    commands.at(-1)?.push({ event, after: end.state });
  }
  return { batch: { before: start.state, after: end.state, commands }, end };
}
