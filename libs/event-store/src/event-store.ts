import type { AnyGame, LogEntry, Position, Step } from '@annales/engine';
import { randomBytes, randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { DamagedStream, Flaw, missing } from './damage/damage';
import { readFence, writeFence } from './damage/fences';
import { locateDamage } from './damage/locate';
import { appendEntries, copyEntries, type Receipt } from './log/append';
import { readEntries, readHead, readPages } from './log/read';
import { CommandRecord, StreamRecord } from './log/records';
import type { Stream } from './log/stream';
import { foldOn, refold } from './snapshots/refold';
import { copySnapshots, isSnapshotDue, writeSnapshot } from './snapshots/snapshots';

const SECRET_BYTES = 32;

/** Every read checks the events that it returns, and throws `DamagedStream` sooner than return a bad one. */
export class EventStore {
  /** @param onFenced hears of each damaged stream once, as it is fenced off. */
  constructor(
    readonly manager: EntityManager,
    private readonly onFenced?: (damaged: DamagedStream) => void,
  ) {}

  /**
   * Joins the transaction in hand, or starts one. `work` must use the store that it is given and no
   * other: the embedded database has one connection, and a query from outside would wait on it for ever.
   */
  transaction<Result>(work: (store: EventStore) => Promise<Result>): Promise<Result> {
    if (this.manager.queryRunner?.isTransactionActive) return work(this);
    return this.manager.transaction((manager) => work(new EventStore(manager, this.onFenced)));
  }

  async createStream(rules: AnyGame): Promise<Stream> {
    const stream = { id: randomUUID(), rules, secret: randomBytes(SECRET_BYTES).toString('hex') };
    await this.manager.insert(StreamRecord, { id: stream.id, game: rules.id, secret: stream.secret });
    return stream;
  }

  /** A new stream, with a new secret, that starts with the entries of another. */
  fork(source: Stream, through: number): Promise<Stream> {
    return this.transaction(async (store) => {
      await store.requireSound(source, through);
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

  async head(stream: Stream): Promise<Pick<LogEntry, 'version' | 'hash'>> {
    const { version, hash, damage } = await readHead(this.manager, stream.id);
    if (damage) throw new DamagedStream(stream.id, damage);
    if (version < (stream.reached ?? 0)) throw await this.fenceOff(stream, missing(version + 1));
    return { version, hash };
  }

  read(stream: Stream, after: number, through: number): Promise<LogEntry[]> {
    return this.reading(stream, through, () => readEntries(this.manager, stream, after, through));
  }

  async *pages(stream: Stream, after: number, through: number): AsyncGenerator<LogEntry[]> {
    await this.requireSound(stream, through);
    try {
      yield* readPages(this.manager, stream, after, through);
    } catch (error) {
      throw error instanceof Flaw ? await this.fenceOff(stream, error) : error;
    }
  }

  snapshot(stream: Stream, position: Position): Promise<void> {
    return writeSnapshot(this.manager, stream, position);
  }

  /** @param known is an earlier position, from which to fold if the log bears it out. */
  positionAt(stream: Stream, version: number, known?: Position): Promise<Position> {
    return this.reading(stream, version, async () => {
      const folded = known && (await foldOn(this.manager, stream, known, version));
      return folded ?? refold(this.manager, stream, version);
    });
  }

  /** Resolves to the error for the reader who met the flaw. */
  async fenceOff(stream: Stream, flaw: Flaw): Promise<DamagedStream> {
    const damaged = new DamagedStream(stream.id, await locateDamage(this.manager, stream, flaw));
    const written = writeFence(this.manager.dataSource.manager, stream.id, damaged.damage).then((isNews) => {
      if (isNews) this.onFenced?.(damaged);
    });
    // The error will roll back a transaction in hand, so the fence is written outside it, and cannot be waited
    // for within it. Should it fail, the next reader meets the same flaw.
    if (this.manager.queryRunner?.isTransactionActive) written.catch(() => undefined);
    else await written;
    return damaged;
  }

  private async requireSound(stream: Stream, through: number): Promise<void> {
    const damage = await readFence(this.manager, stream.id);
    if (damage && through >= damage.damagedAt) throw new DamagedStream(stream.id, damage);
  }

  private async reading<Result>(
    stream: Stream,
    through: number,
    read: () => Promise<Result>,
  ): Promise<Result> {
    await this.requireSound(stream, through);
    try {
      return await read();
    } catch (error) {
      throw error instanceof Flaw ? await this.fenceOff(stream, error) : error;
    }
  }
}
