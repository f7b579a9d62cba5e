import type { Position, Step } from '@annales/engine';
import { In } from 'typeorm';
import { Arrears, type Pace } from '../arrears';
import type { EventStore } from '../event-store';
import { KeyedQueue } from '../keyed-queue';
import type { Stream } from '../log/stream';
import { momentsOf } from './batches';
import { CheckpointRecord, moveCheckpoint, readCheckpoints } from './checkpoints';
import { draftTarget, liveTarget, publishDraft, type Target } from './drafts';
import type { Batch, Projection } from './projection';
import { lengthen, projectStretches, type Stretch } from './stretches';
import { writeRows } from './write-rows';

/** The delay is long enough for a burst of commands to be projected as one batch. */
const PACE: Pace = { delayMs: 500, restMs: 100, mostInARound: 10 };

interface Work {
  readonly stream: Stream;
  readonly target: Target;
  readonly projections: readonly Projection[];
}

export class ProjectionRunner {
  private readonly queue = new KeyedQueue();
  private readonly backlog = new Arrears<Stretch>(PACE, (due) => this.workOff(due));

  constructor(
    private readonly store: EventStore,
    private readonly projections: readonly Projection[],
    /** Hears of work in the background that failed. The next reader does it. */
    private readonly onFailure: (error: unknown) => void = () => undefined,
  ) {}

  /** How many streams have commands that wait to be projected. */
  get behind(): number {
    return this.backlog.size;
  }

  /** Projects a committed step before long, from memory, so that a query, which catches up for itself, has little to do. */
  follow(stream: Stream, before: Position, step: Step): void {
    this.backlog.set(stream.id, lengthen(this.backlog.peek(stream.id), stream, before, step));
  }

  /** Once this resolves, the stream's projections hold all that was committed before it was called. */
  catchUp(stream: Stream): Promise<void> {
    const live = this.workOn(stream, liveTarget(stream.id));
    return this.queue.run(stream.id, async () => {
      const stretch = this.backlog.take(stream.id);
      if (stretch?.commands) await this.projectHeld([stretch]);
      await this.reach(live, await this.headOf(stream));
    });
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

  async close(): Promise<void> {
    await this.backlog.close();
    await this.queue.drained();
  }

  private async workOff(due: readonly Stretch[]): Promise<void> {
    try {
      for (const stream of await this.projectHeld(due)) await this.catchUp(stream).catch(this.onFailure);
    } catch (error) {
      this.onFailure(error);
    }
  }

  private projectHeld(stretches: readonly Stretch[]): Promise<Stream[]> {
    return this.store.transaction(({ manager }) => projectStretches(manager, this.projections, stretches));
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
      const { commands, end } = momentsOf(work.stream.rules, position, page);
      const batch = { before: position.state, after: end.state, commands };
      if (!(await this.apply(work, batch, position.version, end.version))) return;
      position = end;
    }
  }

  private apply(work: Work, batch: Batch, from: number, version: number): Promise<boolean> {
    const { stream, target, projections } = work;
    return this.store.transaction(async ({ manager }) => {
      for (const projection of projections) {
        const checkpoint = { streamId: stream.id, projection: target.checkpointOf(projection), version };
        if (!(await moveCheckpoint(manager, checkpoint, from))) return false;
        const streamId = target.rowsId;
        if (from === 0) await manager.delete(projection.table, { streamId });
        await writeRows(manager, projection.table, [{ streamId, rows: projection.rowsOf(batch) }]);
      }
      return true;
    });
  }
}
