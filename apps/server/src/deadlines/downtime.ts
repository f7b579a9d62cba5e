import type { EventStore } from '@annales/event-store';

export const LAST_BEAT = `coalesce((SELECT beat_at FROM heartbeat), 'epoch')`;

const IS_A_CLOCK_RUNNING = `SELECT FROM games WHERE deadline > ${LAST_BEAT} LIMIT 1`;

/** The update changes nothing, but locks the row, so that only one server gives the same time back. */
const LOCK_HEARTBEAT = `
  INSERT INTO heartbeat (beat_at) VALUES ('epoch') ON CONFLICT (only_row) DO UPDATE SET only_row = true`;

/** Since the last beat, or since this clock was started if that came later. */
const TIME_LOST = `$1::timestamptz - greatest(${LAST_BEAT}, clock_started_at)`;

const GIVE_BACK = `
  UPDATE games SET deadline = deadline + (${TIME_LOST})
  WHERE deadline > ${LAST_BEAT} AND ${TIME_LOST} > $2 * interval '1 millisecond'
  RETURNING id`;

/**
 * Notes that the server is up, as long as any clock is running. A longer silence than `graceMs` was
 * downtime, whatever its cause, and is added to every deadline. Resolves to the games that gained time.
 */
export async function beat(store: EventStore, now: Date, graceMs: number): Promise<string[]> {
  if ((await store.manager.query<unknown[]>(IS_A_CLOCK_RUNNING)).length === 0) return [];
  return store.transaction(async ({ manager }) => {
    await manager.query(LOCK_HEARTBEAT);
    const [games] = await manager.query<[{ id: string }[], number]>(GIVE_BACK, [now, graceMs]);
    await manager.query('UPDATE heartbeat SET beat_at = greatest(beat_at, $1)', [now]);
    return games.map(({ id }) => id);
  });
}
