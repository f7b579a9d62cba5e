import type { Reason } from '@annales/client';
import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';

/** Kept outside the log, since a reason gives a computer's intentions away. */
@Entity('reasons')
export class ReasonRecord implements Reason {
  @PrimaryColumn('uuid', { name: 'game_id' }) gameId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('text') side!: string;
  @Column('text') reason!: string;
}

export async function writeReasons(
  manager: EntityManager,
  gameId: string,
  reasons: readonly Reason[],
): Promise<void> {
  await manager.query(
    `INSERT INTO reasons (game_id, version, side, reason)
     SELECT $1, version, side, reason FROM json_populate_recordset(NULL::reasons, $2)`,
    [gameId, JSON.stringify(reasons)],
  );
}

export async function copyReasons(
  manager: EntityManager,
  from: string,
  to: string,
  through: number,
): Promise<void> {
  await manager.query(
    `INSERT INTO reasons (game_id, version, side, reason)
     SELECT $2, version, side, reason FROM reasons WHERE game_id = $1 AND version <= $3`,
    [from, to, through],
  );
}

export function readReasons(
  manager: EntityManager,
  gameId: string,
  after: number,
  through: number,
): Promise<Reason[]> {
  return manager.query(
    `SELECT version, side, reason FROM reasons
     WHERE game_id = $1 AND version > $2::bigint AND version <= $3::bigint ORDER BY version`,
    [gameId, after, through],
  );
}
