import { advance, BEFORE_THE_START, type LogEntry, type Position } from '@annales/engine';
import { type EventStore, SNAPSHOT_EVERY, type Stream } from '@annales/event-store';
import { setImmediate as letOthersRun } from 'node:timers/promises';

/** Appends a log that has been checked, a snapshot's worth at a time, and resolves to where it ends. */
export async function insertLog(
  store: EventStore,
  stream: Stream,
  log: AsyncIterable<LogEntry> | Iterable<LogEntry>,
): Promise<Position> {
  let position = BEFORE_THE_START;
  let entries: LogEntry[] = [];
  for await (const entry of log) {
    position = advance(stream.rules, position, entry);
    entries.push(entry);
    if (entries.length < SNAPSHOT_EVERY) continue;
    await store.append(stream, { entries, position });
    entries = [];
    await letOthersRun();
  }
  if (entries.length > 0) await store.append(stream, { entries, position });
  return position;
}
