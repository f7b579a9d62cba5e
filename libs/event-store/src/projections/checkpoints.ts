import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';

/** One for each stream, since a sequence across streams has gaps and commits out of order. */
@Entity('projection_checkpoints')
export class CheckpointRecord {
  @PrimaryColumn('uuid', { name: 'stream_id' }) streamId!: string;
  @PrimaryColumn('text') projection!: string;
  @Column('integer') version!: number;
}

export async function readCheckpoints(
  manager: EntityManager,
  streamId: string,
): Promise<Map<string, number>> {
  const checkpoints = await manager.findBy(CheckpointRecord, { streamId });
  return new Map(checkpoints.map(({ projection, version }) => [projection, version]));
}

/** False if another node moved it first. If true, the others wait until the transaction ends. */
export async function moveCheckpoint(
  manager: EntityManager,
  { streamId, projection, version }: Pick<CheckpointRecord, 'streamId' | 'projection' | 'version'>,
  from: number,
): Promise<boolean> {
  if (from > 0) {
    const where = { streamId, projection, version: from };
    const { affected } = await manager.update(CheckpointRecord, where, { version });
    return affected === 1;
  }
  const inserted = await manager.query<unknown[]>(
    `INSERT INTO projection_checkpoints (stream_id, projection, version) VALUES ($1, $2, $3)
     ON CONFLICT (stream_id, projection) DO UPDATE SET version = $3 WHERE projection_checkpoints.version = 0
     RETURNING version`,
    [streamId, projection, version],
  );
  return inserted.length === 1;
}

/** A checkpoint that is to go from one version to another. */
export interface Move {
  readonly streamId: string;
  readonly projection: string;
  readonly from: number;
  readonly to: number;
}

const MOVE_ALL = `
  UPDATE projection_checkpoints SET version = move."to"
  FROM ROWS FROM (json_to_recordset($1) AS ("streamId" uuid, projection text, "from" integer, "to" integer))
    WITH ORDINALITY AS move ("streamId", projection, "from", "to", place)
  WHERE projection_checkpoints.ctid = (
    SELECT ctid FROM projection_checkpoints
    WHERE stream_id = move."streamId" AND projection = move.projection AND version = move."from"
    FOR NO KEY UPDATE SKIP LOCKED)
  RETURNING place::integer`;

/** Resolves to those that were made. It waits for no other node, and passes over whatever one is moving. */
export async function moveCheckpoints<Each extends Move>(
  manager: EntityManager,
  moves: readonly Each[],
): Promise<Set<Each>> {
  const fields = JSON.stringify(moves, ['streamId', 'projection', 'from', 'to']);
  const [made] = await manager.query<[{ place: number }[], number]>(MOVE_ALL, [fields]);
  return new Set(made.flatMap(({ place }) => moves[place - 1] ?? []));
}
