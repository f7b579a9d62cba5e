import type { LogEntry } from '@annales/engine';
import type { EntityManager } from 'typeorm';
import { codeOf } from '../database/failures';
import { columnsOf, INSERT_EVENTS } from './entry-rows';
import { CommandRecord } from './records';

/** What is kept of an accepted command, so that a repeat can be told from a new one, and answered. */
export interface Receipt {
  readonly id: string;
  readonly digest: string;
  readonly reply: object;
}

/** The stream is not where the writer thought, or already holds the command. Nothing was appended. */
export class LostRace extends Error {}

const UNIQUE_VIOLATION = '23505';

const APPEND = `${INSERT_EVENTS}
  WHERE $9::integer = 0 OR EXISTS (SELECT FROM events WHERE stream_id = $8 AND version = $9)
  RETURNING version`;

export async function appendEntries(
  manager: EntityManager,
  streamId: string,
  entries: readonly LogEntry[],
  receipt?: Receipt,
): Promise<void> {
  try {
    const after = (entries[0]?.version ?? 1) - 1;
    const inserted = await manager.query<unknown[]>(APPEND, [
      ...columnsOf([{ streamId, entries }]),
      streamId,
      after,
    ]);
    if (inserted.length === 0) throw new LostRace(`The entries would leave a gap in stream ${streamId}.`);
    if (receipt) await manager.insert(CommandRecord, { streamId, ...receipt });
  } catch (cause) {
    if (codeOf(cause) !== UNIQUE_VIOLATION) throw cause;
    throw new LostRace(`Another writer reached stream ${streamId} first.`, { cause });
  }
}

export async function copyEntries(
  manager: EntityManager,
  from: string,
  to: string,
  through: number,
): Promise<void> {
  await manager.query(
    `INSERT INTO events (stream_id, version, type, data, schema, cause, hash, recorded_at)
     SELECT $2, version, type, data, schema, cause, hash, recorded_at
     FROM events WHERE stream_id = $1 AND version <= $3`,
    [from, to, through],
  );
}
