import type { Position } from '@annales/engine';
import { Arrears, type Pace } from '../arrears';
import type { EventStore } from '../event-store';
import type { Stream } from '../log/stream';
import { isSnapshotDue } from './snapshots';

const PACE: Pace = { delayMs: 0, restMs: 100, mostInARound: 1 };

interface Due {
  readonly stream: Stream;
  readonly position: Position;
}

/** Writes the snapshots of appends that were committed without them. Of several that a stream is owed, it gets the last. */
export class SnapshotKeeper {
  private readonly due = new Arrears<Due>(PACE, (due) => this.write(due));

  constructor(
    private readonly store: EventStore,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Only after the commit. */
  note(stream: Stream, before: Position, position: Position): void {
    if (isSnapshotDue(before.version, position.version)) this.due.set(stream.id, { stream, position });
  }

  async close(): Promise<void> {
    await this.write(await this.due.close());
  }

  /** One that fails is made again by the first reader who misses it. */
  private async write(due: readonly Due[]): Promise<void> {
    try {
      for (const { stream, position } of due) await this.store.snapshot(stream, position);
    } catch (error) {
      this.onFailure(error);
    }
  }
}
