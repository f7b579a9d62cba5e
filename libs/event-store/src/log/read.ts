import type { LogEntry } from '@annales/engine';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import type { EventRecord } from './records';

const PAGE_LENGTH = 1000;

type Row = Omit<EventRecord, 'streamId' | 'recordedAt'>;

export async function readHead(
  manager: EntityManager,
  streamId: string,
): Promise<Pick<Row, 'version' | 'hash'>> {
  const [head] = await manager.query<Row[]>(
    'SELECT version, hash FROM events WHERE stream_id = $1 ORDER BY version DESC LIMIT 1',
    [streamId],
  );
  return head ?? { version: 0, hash: '' };
}

export async function readEntries(
  manager: EntityManager,
  streamId: string,
  after: number,
  through: number,
): Promise<LogEntry[]> {
  if (through <= after) return [];
  const rows = await manager.query<Row[]>(
    `SELECT version, type, data, schema, cause, hash FROM events
     WHERE stream_id = $1 AND version > $2 AND version <= $3 ORDER BY version`,
    [streamId, after, through],
  );
  // An entry that was hashed without a cause must not come back with a null one.
  return rows.map(({ cause, ...entry }) => (cause ? { ...entry, cause } : entry));
}

/** No page ends in the middle of a command's events, unless `through` does. */
export async function* readPages(
  manager: EntityManager,
  streamId: string,
  after: number,
  through: number,
): AsyncGenerator<LogEntry[]> {
  for (let reached = after; reached < through;) {
    const pageEnd = Math.min(reached + PAGE_LENGTH, through);
    const page = await readEntries(manager, streamId, reached, pageEnd);
    const end = Math.min(Math.max(pageEnd, endOfLastCommand(page)), through);
    page.push(...(await readEntries(manager, streamId, pageEnd, end)));
    if (page.length !== end - reached) {
      throw new RangeError(`Stream ${streamId} lacks events between ${reached + 1} and ${end}.`);
    }
    yield page;
    reached = end;
    // The embedded database answers without ever leaving the event loop's turn.
    if (reached < through) await letOthersRun();
  }
}

function endOfLastCommand(page: readonly LogEntry[]): number {
  const opening = page.findLast(({ cause }) => cause);
  return opening?.cause ? opening.version + opening.cause.events - 1 : 0;
}
