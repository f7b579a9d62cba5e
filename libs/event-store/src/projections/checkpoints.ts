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
