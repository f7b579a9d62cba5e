import { advance, eventOf, type LogEntry, type Position } from '@annales/engine';
import type { EventStore } from '../event-store';
import { KeyedQueue } from '../keyed-queue';
import type { Stream } from '../log/stream';
import { CheckpointRecord, moveCheckpoint, readCheckpoints } from './checkpoints';
import type { Batch, Moment, Projection } from './projection';

export class ProjectionRunner {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: EventStore,
    private readonly projections: readonly Projection[],
  ) {}

  /** Once this resolves, the stream's projections hold all that was committed before it was called. */
  catchUp(stream: Stream): Promise<void> {
    return this.queue.run(stream.id, () => this.reachHead(stream));
  }

  rebuild(stream: Stream): Promise<void> {
    return this.queue.run(stream.id, async () => {
      await this.store.manager.delete(CheckpointRecord, { streamId: stream.id });
      await this.reachHead(stream);
    });
  }

  drained(): Promise<void> {
    return this.queue.drained();
  }

  private async reachHead(stream: Stream): Promise<void> {
    const { version: head } = await this.store.head(stream);
    const projections = this.projections.filter(({ game }) => game === stream.rules.id);
    for (;;) {
      const checkpoints = await readCheckpoints(this.store.manager, stream.id);
      const reachedBy = ({ name }: Projection): number => checkpoints.get(name) ?? 0;
      const from = Math.min(...projections.map(reachedBy));
      if (from >= head) return;
      const hindmost = projections.filter((projection) => reachedBy(projection) === from);
      await this.project(stream, hindmost, from, head);
    }
  }

  /** Stops early if another node turns out to be doing the same work. */
  private async project(stream: Stream, projections: Projection[], from: number, to: number): Promise<void> {
    let position = await this.store.positionAt(stream, from);
    for await (const page of this.store.pages(stream, from, to)) {
      const { batch, end } = batchOf(stream, position, page);
      if (!(await this.apply(projections, batch, position.version, end.version))) return;
      position = end;
    }
  }

  private apply(projections: Projection[], batch: Batch, from: number, version: number): Promise<boolean> {
    const { streamId } = batch;
    return this.store.transaction(async ({ manager }) => {
      for (const projection of projections) {
        const checkpoint = { streamId, projection: projection.name, version };
        if (!(await moveCheckpoint(manager, checkpoint, from))) return false;
        for (const table of from === 0 ? projection.tables : []) await manager.delete(table, { streamId });
        await projection.apply(manager, batch);
      }
      return true;
    });
  }
}

function batchOf(stream: Stream, start: Position, entries: LogEntry[]): { batch: Batch; end: Position } {
  const commands: Moment[][] = [];
  let end = start;
  for (const entry of entries) {
    end = advance(stream.rules, end, entry);
    if (entry.cause) commands.push([]);
    const event = { version: entry.version, ...eventOf(stream.rules, entry) };
    commands.at(-1)?.push({ event, after: end.state });
  }
  return { batch: { streamId: stream.id, before: start.state, after: end.state, commands }, end };
}
