import { BEFORE_THE_START, type Position } from '@annales/engine';
import { createHash } from 'node:crypto';
import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import type { Stream } from '../log/stream';

/** Opening a game never folds as many events as this. */
export const SNAPSHOT_EVERY = 100;

@Entity('snapshots')
export class SnapshotRecord {
  @PrimaryColumn('uuid', { name: 'stream_id' }) streamId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('integer', { name: 'state_version' }) stateVersion!: number;
  /** JSON, kept as text because the order of a state's keys matters to the rules. */
  @Column('text') position!: string;
  @Column('text') checksum!: string;
}

export function isSnapshotDue(before: number, after: number): boolean {
  return Math.floor(after / SNAPSHOT_EVERY) > Math.floor(before / SNAPSHOT_EVERY);
}

export async function writeSnapshot(manager: EntityManager, stream: Stream, at: Position): Promise<void> {
  const position = JSON.stringify(at);
  const { stateVersion } = stream.rules;
  await manager.upsert(
    SnapshotRecord,
    { streamId: stream.id, version: at.version, stateVersion, position, checksum: checksumOf(position) },
    ['streamId', 'version'],
  );
}

/** The latest position up to `version` that today's rules can trust. At worst, that is the start. */
export async function readSnapshot(
  manager: EntityManager,
  stream: Stream,
  version: number,
): Promise<Position> {
  // With the state version among the conditions, the planner expects one row, and reads and sorts them all.
  const [snapshot] = await manager.query<{ version: number; position: string | null; checksum: string }[]>(
    `SELECT version, CASE WHEN state_version = $3 THEN position END AS position, checksum FROM snapshots
     WHERE stream_id = $1 AND version <= $2 ORDER BY version DESC LIMIT 1`,
    [stream.id, version, stream.rules.stateVersion],
  );
  if (!snapshot) return BEFORE_THE_START;
  const { position, checksum } = snapshot;
  if (position !== null && checksum === checksumOf(position)) return JSON.parse(position) as Position;
  return readSnapshot(manager, stream, snapshot.version - 1);
}

export async function copySnapshots(
  manager: EntityManager,
  from: string,
  to: string,
  through: number,
): Promise<void> {
  await manager.query(
    `INSERT INTO snapshots (stream_id, version, state_version, position, checksum)
     SELECT $2, version, state_version, position, checksum
     FROM snapshots WHERE stream_id = $1 AND version <= $3`,
    [from, to, through],
  );
}

function checksumOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
