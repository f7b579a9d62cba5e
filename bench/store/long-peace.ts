import { type LogEntry, playCommand, type Position, type Step } from '@annales/engine';
import { EventStore, openDatabase, SNAPSHOT_EVERY, type Stream } from '@annales/event-store';
import { type Campaign, rome, type RomeCommand } from '@annales/rome';

export const SET_TAX: RomeCommand = { type: 'SetTax', data: { province: 'latium', level: 'normal' } };
const END_TURN: RomeCommand = { type: 'EndTurn', data: {} };

/** Leaves room for the events of one more `EndTurn`. */
const LAST_STRETCH = 10;

/**
 * Brings solo games to the given versions by turns in which nothing is raised or conquered, so that
 * their boards stay the same size. It leaves the events, receipts and snapshots that play would.
 */
export async function lengthen(folder: string, lengths: ReadonlyMap<string, number>): Promise<void> {
  const database = await openDatabase({ folder });
  const store = new EventStore(database.dataSource.manager);
  try {
    for (const [id, length] of lengths) await lengthenOne(store, id, length);
  } finally {
    await database.close();
  }
}

async function lengthenOne(store: EventStore, id: string, length: number): Promise<void> {
  const sql = store.manager;
  const [{ secret }] = await sql.query<[{ secret: string }]>('SELECT secret FROM streams WHERE id = $1', [
    id,
  ]);
  const stream = { id, rules: rome, secret };
  let position = await store.positionAt(stream, (await store.head(stream)).version);
  while (position.version < length) {
    const step = playToNextSnapshot(stream, position, length);
    await store.append(stream, step);
    position = step.position;
  }
  await sql.query(
    `INSERT INTO commands (stream_id, id, digest, reply)
     SELECT stream_id, gen_random_uuid(), hash, json_build_object('version', version)
     FROM events WHERE stream_id = $1 AND cause IS NOT NULL`,
    [id],
  );
}

function playToNextSnapshot(stream: Stream, from: Position, length: number): Step {
  const goal = Math.min(length, (Math.floor(from.version / SNAPSHOT_EVERY) + 1) * SNAPSHOT_EVERY);
  const entries: LogEntry[] = [];
  let position = from;
  for (let given = 0; position.version < goal; given++) {
    const command = given % 2 === 0 && length - position.version > LAST_STRETCH ? END_TURN : SET_TAX;
    const actor = (position.state as Campaign).active;
    const played = playCommand(rome, position, { actor, command }, stream.secret);
    if (!played.ok) throw new Error(played.detail);
    entries.push(...played.value.entries);
    position = played.value.position;
  }
  return { entries, position };
}
