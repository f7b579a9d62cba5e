import { type AnyGame, fold, type LogEntry, type Position, type Step } from '@annales/engine';
import { randomBytes, randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { appendEntries, copyEntries, type Receipt } from './log/append';
import { readEntries, readHead, readPages } from './log/read';
import { CommandRecord, StreamRecord } from './log/records';
import type { Stream } from './log/stream';
import {
  copySnapshots,
  isSnapshotDue,
  readSnapshot,
  SNAPSHOT_EVERY,
  writeSnapshot,
} from './snapshots/snapshots';

const SECRET_BYTES = 32;

export class EventStore {
  constructor(readonly manager: EntityManager) {}

  /**
   * Joins the transaction in hand, or starts one. `work` must use the store that it is given and no
   * other: the embedded database has one connection, and a query from outside would wait on it for ever.
   */
  transaction<Result>(work: (store: EventStore) => Promise<Result>): Promise<Result> {
    if (this.manager.queryRunner?.isTransactionActive) return work(this);
    return this.manager.transaction((manager) => work(new EventStore(manager)));
  }

  async createStream(rules: AnyGame): Promise<Stream> {
    const stream = { id: randomUUID(), rules, secret: randomBytes(SECRET_BYTES).toString('hex') };
    await this.manager.insert(StreamRecord, { id: stream.id, game: rules.id, secret: stream.secret });
    return stream;
  }

  /** A new stream, with a new secret, that starts with the entries of another. */
  fork(source: Stream, through: number): Promise<Stream> {
    return this.transaction(async (store) => {
      const stream = await store.createStream(source.rules);
      await copyEntries(store.manager, source.id, stream.id, through);
      await copySnapshots(store.manager, source.id, stream.id, through);
      return stream;
    });
  }

  /** @throws LostRace unless the step follows the head of the stream, and its command is new. */
  append(stream: Stream, { entries, position }: Step, receipt?: Receipt): Promise<void> {
    return this.transaction(async (store) => {
      await appendEntries(store.manager, stream.id, entries, receipt);
      if (isSnapshotDue(position.version - entries.length, position.version)) {
        await store.snapshot(stream, position);
      }
    });
  }

  findReceipt(stream: Stream, commandId: string): Promise<Receipt | null> {
    return this.manager.findOneBy(CommandRecord, { streamId: stream.id, id: commandId });
  }

  head(stream: Stream): Promise<Pick<LogEntry, 'version' | 'hash'>> {
    return readHead(this.manager, stream.id);
  }

  read(stream: Stream, after: number, through: number): Promise<LogEntry[]> {
    return readEntries(this.manager, stream.id, after, through);
  }

  pages(stream: Stream, after: number, through: number): AsyncIterable<LogEntry[]> {
    return readPages(this.manager, stream.id, after, through);
  }

  snapshot(stream: Stream, position: Position): Promise<void> {
    return writeSnapshot(this.manager, stream, position);
  }

  async positionAt(stream: Stream, version: number): Promise<Position> {
    let position = await readSnapshot(this.manager, stream, version);
    for await (const page of this.pages(stream, position.version, version)) {
      position = fold(stream.rules, position, page);
      // So long a fold means that snapshots were lost or retired. The next reader need not repeat it.
      if (page.length > SNAPSHOT_EVERY) await this.snapshot(stream, position);
    }
    return position;
  }
}
