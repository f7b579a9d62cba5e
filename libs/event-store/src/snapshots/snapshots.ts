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

interface Candidate {
  readonly version: number;
  /** Null if today's rules keep their state in another shape. */
  readonly position: string | null;
  readonly checksum: string;
  readonly eventHash: string | null;
}

// With the state version among the conditions, the planner expects one row, and reads and sorts them all.
const LATEST_SNAPSHOT = `
  SELECT version, CASE WHEN state_version = $3 THEN position END AS position, checksum,
    (SELECT hash FROM events WHERE stream_id = $1 AND events.version = snapshots.version) AS "eventHash"
  FROM snapshots WHERE stream_id = $1 AND version <= $2 ORDER BY version DESC LIMIT 1`;

/** The latest position up to `version` that can be trusted, at worst the start, and the versions of those that cannot. */
export async function readSnapshot(
  manager: EntityManager,
  stream: Stream,
  version: number,
): Promise<{ start: Position; passedOver: Set<number> }> {
  const passedOver = new Set<number>();
  let latest = version;
  for (;;) {
    const parameters = [stream.id, latest, stream.rules.stateVersion];
    const [candidate] = await manager.query<Candidate[]>(LATEST_SNAPSHOT, parameters);
    if (!candidate) return { start: BEFORE_THE_START, passedOver };
    const start = trusted(candidate);
    if (start) return { start, passedOver };
    passedOver.add(candidate.version);
    latest = candidate.version - 1;
  }
}

function trusted({ version, position, checksum, eventHash }: Candidate): Position | undefined {
  if (position === null || checksum !== checksumOf(position)) return undefined;
  const read = JSON.parse(position) as Position;
  return read.version === version && read.hash === eventHash ? read : undefined;
}

export async function snapshotVersions(manager: EntityManager, streamId: string): Promise<number[]> {
  const snapshots = await manager.find(SnapshotRecord, { select: { version: true }, where: { streamId } });
  return snapshots.map(({ version }) => version);
}

/** Makes the snapshot at a position's version say just that. True if it claimed something else. */
export async function mendSnapshot(
  manager: EntityManager,
  stream: Stream,
  truth: Position,
): Promise<boolean> {
  const kept = await manager.findOneBy(SnapshotRecord, { streamId: stream.id, version: truth.version });
  const isCurrent = kept?.stateVersion === stream.rules.stateVersion;
  if (isCurrent && kept.checksum === checksumOf(kept.position) && kept.position === JSON.stringify(truth)) {
    return false;
  }
  await writeSnapshot(manager, stream, truth);
  return isCurrent;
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
