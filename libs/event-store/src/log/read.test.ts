import { openDatabase } from '../database/database';
import { EventStore } from '../event-store';
import { play, startRace } from '../testing/races';
import { scratchEmbedded } from '../testing/scratch';
import { readEntries } from './read';

const ROWS_TOUCHED = `SELECT (seq_tup_read + idx_tup_fetch)::integer AS rows FROM pg_stat_xact_user_tables WHERE relname = 'events'`;

it('touches little more than the page that it reads, though the planner has no statistics', async () => {
  const scratch = await scratchEmbedded();
  const database = await openDatabase(scratch.location);
  try {
    const store = new EventStore(database.dataSource.manager);
    const { stream, position } = await startRace(store);
    await play(store, stream, position, 100);
    await store.manager.query(
      `INSERT INTO events (stream_id, version, type, data, schema, hash)
       SELECT $1, later, 'Filler', '{}', 1, '' FROM generate_series(1000, 20000) AS later`,
      [stream.id],
    );
    await store.transaction(async ({ manager }) => {
      const [before] = await manager.query(ROWS_TOUCHED);
      expect(await readEntries(manager, stream, 0, 100)).toHaveLength(100);
      const [after] = await manager.query(ROWS_TOUCHED);
      expect(after.rows - before.rows).toBeLessThan(200);
    });
  } finally {
    await database.close();
    await scratch.discard();
  }
});
