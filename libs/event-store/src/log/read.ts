import { hashOf, type LogEntry } from '@annales/engine';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { type Damage, Flaw, missing } from '../damage/damage';
import { damageOf } from '../damage/fences';
import { runPrepared } from '../database/prepared';
import type { EventRecord } from './records';
import type { Stream } from './stream';

const PAGE_LENGTH = 1000;

type Row = Omit<EventRecord, 'streamId' | 'recordedAt'>;
type Head = Pick<Row, 'version' | 'hash'> & { readonly damage: Damage | null };

export async function readHead(manager: EntityManager, streamId: string): Promise<Head> {
  const [head] = (await runPrepared<Head>(
    manager,
    `SELECT coalesce(version, 0) AS version, coalesce(hash, '') AS hash, ${damageOf('$1')} AS damage
     FROM (SELECT) AS always LEFT JOIN
       (SELECT version, hash FROM events WHERE stream_id = $1 ORDER BY version DESC LIMIT 1) AS latest ON true`,
    [streamId],
  )) as [Head];
  return head;
}

/** @throws Flaw unless each entry follows from the one before. */
export async function readEntries(
  manager: EntityManager,
  stream: Pick<Stream, 'id' | 'reached'>,
  after: number,
  through: number,
): Promise<LogEntry[]> {
  if (through <= after) return [];
  const first = Math.max(after, 1);
  // Should `through` be missing, the range runs on to the next event, so that the gap shows. Counting rows
  // would do as much, but a planner with stale statistics would sort all the rest of the stream for each page.
  const rows = await manager.query<Row[]>(
    `SELECT version, type, CASE WHEN version > $2 THEN data END AS data, schema, cause, hash FROM events
     WHERE stream_id = $1 AND version BETWEEN $2 AND coalesce(
       (SELECT version FROM events WHERE stream_id = $1 AND version >= $3::bigint ORDER BY version LIMIT 1), $3)
     ORDER BY version`,
    [stream.id, after, through],
  );
  const gap = rows.findIndex(({ version }, index) => version !== first + index);
  if (gap >= 0) throw missing(first + gap);
  if (first + rows.length <= Math.min(through, stream.reached ?? 0)) throw missing(first + rows.length);

  let previous = after > 0 ? (rows.shift()?.hash ?? '') : '';
  return rows.map(({ cause, ...fields }) => {
    // An entry that was hashed without a cause must not come back with a null one.
    const entry = cause ? { ...fields, cause } : fields;
    requireLink(previous, entry);
    previous = entry.hash;
    return entry;
  });
}

function requireLink(previousHash: string, entry: LogEntry): void {
  const { version } = entry;
  let hash: string;
  try {
    hash = hashOf(previousHash, entry);
  } catch {
    throw new Flaw(version, `Event ${version} cannot be read.`);
  }
  if (hash !== entry.hash) throw new Flaw(version, `Event ${version} does not match its hash.`);
}

/** No page ends in the middle of a command's events, unless `through` does. */
export async function* readPages(
  manager: EntityManager,
  stream: Stream,
  after: number,
  through: number,
): AsyncGenerator<LogEntry[]> {
  for (let reached = after; reached < through;) {
    const pageEnd = Math.min(reached + PAGE_LENGTH, through);
    const page = await readEntries(manager, stream, reached, pageEnd);
    const end = Math.min(Math.max(pageEnd, endOfLastCommand(page)), through);
    page.push(...(await readEntries(manager, stream, pageEnd, end)));
    if (page.length !== end - reached) {
      throw new RangeError(`Stream ${stream.id} ends before version ${end}.`);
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
