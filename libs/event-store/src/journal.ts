import { type GameEvent, hashOf } from '@annales/engine';
import type { EntityManager } from 'typeorm';
import { appendEntries } from './log/append';
import { readEntries, readHead } from './log/read';
import { CheckpointRecord } from './projections/checkpoints';

/**
 * A stream that is no game, and so has no rules, dice or snapshots. It is append-only and chained like any
 * other, and comes into being with its first event.
 */
export class Journal<Event extends GameEvent> {
  constructor(
    readonly id: string,
    private readonly name: string,
  ) {}

  /** Part of a transaction, until whose end other writers wait. */
  async append(manager: EntityManager, event: Event): Promise<void> {
    await manager.query(
      `INSERT INTO streams (id, game, secret) VALUES ($1, $2, '') ON CONFLICT (id) DO UPDATE SET game = $2`,
      [this.id, this.name],
    );
    const head = await readHead(manager, this.id);
    const entry = { version: head.version + 1, type: event.type, data: event.data, schema: 1 };
    await appendEntries(manager, this.id, [{ ...entry, hash: hashOf(head.hash, entry) }]);
  }

  async head(manager: EntityManager): Promise<number> {
    return (await readHead(manager, this.id)).version;
  }

  /** @throws Flaw unless all the events are there, and each follows from the one before. */
  async read(manager: EntityManager, after: number, through: number): Promise<Numbered<Event>[]> {
    const entries = await readEntries(manager, { id: this.id, reached: through }, after, through);
    return entries.map(({ version, type, data }) => ({ version, type, data }) as Numbered<Event>);
  }

  /** The last version that a projection holds. */
  async checkpoint(manager: EntityManager, projection: string): Promise<number> {
    return (await manager.findOneBy(CheckpointRecord, { streamId: this.id, projection }))?.version ?? 0;
  }

  /** Part of a transaction, in a journal that has an event. Others who would move the checkpoint wait. */
  async lockCheckpoint(manager: EntityManager, projection: string): Promise<number> {
    const [{ version }] = await manager.query<[{ version: number }]>(
      `INSERT INTO projection_checkpoints (stream_id, projection, version) VALUES ($1, $2, 0)
       ON CONFLICT (stream_id, projection) DO UPDATE SET projection = $2 RETURNING version`,
      [this.id, projection],
    );
    return version;
  }

  async moveCheckpoint(manager: EntityManager, projection: string, version: number): Promise<void> {
    await manager.update(CheckpointRecord, { streamId: this.id, projection }, { version });
  }
}

export type Numbered<Event> = Event & { readonly version: number };
