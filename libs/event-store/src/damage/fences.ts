import type { EntityManager } from 'typeorm';
import type { Damage } from './damage';

/** An SQL expression for the `Damage` of the stream whose id is the expression given, or null. */
export function damageOf(streamId: string): string {
  return `(SELECT json_build_object('damagedAt', damaged_at, 'soundThrough', sound_through, 'reason', reason)
    FROM fences WHERE fences.stream_id = ${streamId})`;
}

export async function readFence(manager: EntityManager, streamId: string): Promise<Damage | null> {
  const [row] = await manager.query<[{ damage: Damage | null }]>(`SELECT ${damageOf('$1')} AS damage`, [
    streamId,
  ]);
  return row.damage;
}

/** False if the stream was fenced off at that event already. */
export async function writeFence(manager: EntityManager, streamId: string, damage: Damage): Promise<boolean> {
  const written = await manager.query<unknown[]>(
    `INSERT INTO fences (stream_id, damaged_at, sound_through, reason) VALUES ($1, $2, $3, $4)
     ON CONFLICT (stream_id) DO UPDATE SET damaged_at = $2, sound_through = $3, reason = $4
       WHERE fences.damaged_at <> $2
     RETURNING damaged_at`,
    [streamId, damage.damagedAt, damage.soundThrough, damage.reason],
  );
  return written.length === 1;
}

export async function liftFence(manager: EntityManager, streamId: string): Promise<void> {
  await manager.query('DELETE FROM fences WHERE stream_id = $1', [streamId]);
}
