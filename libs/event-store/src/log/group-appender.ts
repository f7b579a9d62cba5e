import type { LogEntry } from '@annales/engine';
import { setImmediate as letOthersJoin, setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { isDatabaseAway } from '../database/failures';
import { runPrepared } from '../database/prepared';
import type { Receipt } from './append';
import { columnsOf, INSERT_EVENTS, type StreamEntries } from './entry-rows';

export interface Appending extends StreamEntries {
  /** The entry that these follow. */
  readonly after: Pick<LogEntry, 'version' | 'hash'>;
  readonly receipt: Receipt;
  /** For the gate. */
  readonly terms: object;
}

interface Waiting {
  readonly appending: Appending;
  readonly resolve: (isAppended: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Small enough that the next group is decided while this one is written. */
const MOST_IN_A_GROUP = 100;
/** A statement costs as much as a dozen commands do, so under load each waits this long for company. */
const GROUP_EVERY_MS = 10;

/** Each condition is a scalar subquery, which the planner can only answer from an index, row by row. */
function statementWith(gate: string): string {
  return `
    WITH sound AS MATERIALIZED (
      SELECT * FROM json_to_recordset($8) AS wanted (
        id uuid, version integer, hash text, "commandId" uuid, digest text, reply json, terms json)
      WHERE hash = (SELECT hash FROM events WHERE stream_id = wanted.id AND events.version = wanted.version)
        AND (SELECT true FROM commands WHERE stream_id = wanted.id AND commands.id = "commandId") IS NULL
        AND (SELECT true FROM fences WHERE stream_id = wanted.id) IS NULL),
    admitted AS (${gate}),
    appended AS (${INSERT_EVENTS} WHERE stream_id IN (SELECT id FROM admitted))
    INSERT INTO commands (stream_id, id, digest, reply)
    SELECT id, "commandId", digest, reply FROM sound WHERE id IN (SELECT id FROM admitted)
    RETURNING stream_id AS id`;
}

/** Commits the commands of many streams in one statement. One that cannot be appended holds up no other. */
export class GroupAppender {
  private readonly statement: string;
  private readonly waiting: Waiting[] = [];
  private isWriting = false;
  private lastBegan = -Infinity;

  /**
   * @param gate is a statement that reads `sound (id, version, terms)`, and returns the `id` of each stream that
   * may be appended to. It must shut out every other writer to those streams, and wait for none.
   */
  constructor(
    private readonly manager: EntityManager,
    gate: string,
  ) {
    this.statement = statementWith(gate);
  }

  /**
   * One at a time for each stream. False if nothing was appended: to learn why, append it on its own.
   * Rejects if the database is away, and then it may have been appended or not.
   */
  append(appending: Appending): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ appending, resolve, reject });
      if (!this.isWriting) void this.writeAll();
    });
  }

  private async writeAll(): Promise<void> {
    this.isWriting = true;
    while (this.waiting.length > 0) {
      await this.gather();
      await this.write(this.waiting.splice(0, MOST_IN_A_GROUP));
    }
    this.isWriting = false;
  }

  /** A command that comes alone waits for nobody. */
  private async gather(): Promise<void> {
    await letOthersJoin();
    const early = this.lastBegan + GROUP_EVERY_MS - performance.now();
    if (early >= 1 && this.waiting.length < MOST_IN_A_GROUP) await sleep(early);
    this.lastBegan = this.waiting.length > 1 ? performance.now() : -Infinity;
  }

  private async write(group: readonly Waiting[]): Promise<void> {
    try {
      const appended = await this.commit(group.map(({ appending }) => appending));
      for (const { appending, resolve } of group) resolve(appended.has(appending.streamId));
    } catch (error) {
      if (!isDatabaseAway(error)) for (const { resolve } of group) resolve(false);
      // Those that queue behind would each wait as long again, only to hear the same.
      else for (const { reject } of [...group, ...this.waiting.splice(0)]) reject(error);
    }
  }

  private async commit(group: readonly Appending[]): Promise<Set<string>> {
    const wanted = group.map(({ streamId: id, after: { version, hash }, receipt, terms }) => {
      const { id: commandId, digest, reply } = receipt;
      return { id, version, hash, commandId, digest, reply, terms };
    });
    const parameters = [...columnsOf(group), JSON.stringify(wanted)];
    const rows = await runPrepared<{ id: string }>(this.manager, this.statement, parameters);
    return new Set(rows.map(({ id }) => id));
  }
}
