import { advance, type AnyGame, eventOf, hashOf, type LogEntry, type Position } from '@annales/engine';
import type { EntityManager } from 'typeorm';
import { Flaw } from '../damage/damage';
import { readEntries, readPages } from '../log/read';
import type { Stream } from '../log/stream';
import { readSnapshot, SNAPSHOT_EVERY, writeSnapshot } from './snapshots';

/** Folds from the nearest good snapshot, and makes again any that it finds spoilt, retired or lost. */
export async function refold(manager: EntityManager, stream: Stream, version: number): Promise<Position> {
  const { start, passedOver } = await readSnapshot(manager, stream, version);
  let position = start;
  let lastKept = start.version;
  for await (const page of readPages(manager, stream, start.version, version)) {
    for (const entry of page) {
      position = step(stream.rules, position, entry);
      const isOverdue = position.version - lastKept > SNAPSHOT_EVERY;
      if (!isOverdue && !passedOver.has(position.version)) continue;
      await writeSnapshot(manager, stream, position);
      lastKept = position.version;
    }
  }
  return position;
}

/** Nothing, unless the log goes on from just this position. */
export async function foldOn(
  manager: EntityManager,
  stream: Stream,
  from: Position,
  version: number,
): Promise<Position | undefined> {
  const entries = await readEntries(manager, stream, from.version, version);
  if (entries.at(-1)?.version !== version || !goesOn(entries, from)) return undefined;
  return entries.reduce((position, entry) => step(stream.rules, position, entry), from);
}

export function goesOn([first]: readonly LogEntry[], from: Position): boolean {
  return first ? first.hash === hashOf(from.hash, first) : false;
}

function step(rules: AnyGame, position: Position, entry: LogEntry): Position {
  try {
    return advance(rules, position, entry);
  } catch {
    // This throws for an event from a newer version, which is not damage.
    eventOf(rules, entry);
    throw new Flaw(entry.version, `Event ${entry.version} cannot be read.`);
  }
}
