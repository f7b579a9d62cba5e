import type { Socket } from 'node:net';
import type { ClientConfig } from 'pg';
import type { DataSource } from 'typeorm';
import { reasonOf } from './failures';
import { type LineListener, PartyLine } from './party-line';

/** node-postgres gives it no code. */
const SILENCE = /read timeout/i;

/** What a PostgreSQL server offers to the nodes that share it. The embedded database has only ever one. */
export class Sharing {
  /** @param sockets are those of the pool. */
  constructor(
    readonly dataSource: DataSource,
    private readonly config: ClientConfig,
    private readonly sockets: ReadonlySet<Socket>,
  ) {}

  /** If the database falls silent on it, the pool's connections are cut too: their queries would wait for ever. */
  lineFor(listener: LineListener): PartyLine {
    const onLost = (error: unknown): void => {
      if (SILENCE.test(reasonOf(error))) for (const socket of this.sockets) socket.destroy();
      listener.onLost(error);
    };
    return new PartyLine(this.config, { ...listener, onLost });
  }

  /** Runs a task while no other node runs one with the same key. The lock holds one connection of the pool. */
  exclusively<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    return this.dataSource.transaction(async (manager) => {
      await manager.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`annales ${key}`]);
      return task();
    });
  }
}
