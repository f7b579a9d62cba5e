import type { LogEntry } from '@annales/engine';
import { Auditor, LogFault } from '@annales/engine/verify';
import type { EventStore } from '../event-store';
import { readHead, readPages } from '../log/read';
import type { Stream } from '../log/stream';
import { pacemaker } from '../pacemaker';
import { mendSnapshot, snapshotVersions } from '../snapshots/snapshots';
import { Flaw, missing } from './damage';
import { liftFence } from './fences';

export interface AuditWatch {
  readonly signal?: AbortSignal;
  readonly onVersion?: (version: number) => void;
}

/**
 * Proves a stream from its first event, deciding every command again, and holds each snapshot against
 * what the events give. It looks past a fence, and lifts it if the events have been put right.
 * @returns the versions of the snapshots that it had to mend.
 * @throws DamagedStream
 */
export async function auditStream(
  store: EventStore,
  stream: Stream,
  watch: AuditWatch = {},
): Promise<number[]> {
  const { manager } = store;
  const auditor = new Auditor(stream.rules);
  const { version: head } = await readHead(manager, stream.id);
  const snapshots = new Set(await snapshotVersions(manager, stream.id));
  const mended: number[] = [];
  const pace = pacemaker();
  try {
    for await (const page of readPages(manager, stream, 0, Math.max(head, stream.reached ?? 0))) {
      for (const entry of page) {
        admit(auditor, entry);
        if (snapshots.has(entry.version) && (await mendSnapshot(manager, stream, auditor.position))) {
          mended.push(entry.version);
        }
        watch.onVersion?.(entry.version);
        await pace();
        watch.signal?.throwIfAborted();
      }
    }
    if (auditor.position.settledAt < head) throw missing(head + 1);
  } catch (error) {
    throw error instanceof Flaw ? await store.fenceOff(stream, error) : error;
  }
  await liftFence(manager, stream.id);
  return mended;
}

function admit(auditor: Auditor, entry: LogEntry): void {
  try {
    auditor.add(entry);
  } catch (error) {
    // An event from a newer version is unreadable here, but nothing is wrong with it.
    throw error instanceof LogFault && error.kind === 'broken'
      ? new Flaw(entry.version, error.message)
      : error;
  }
}
