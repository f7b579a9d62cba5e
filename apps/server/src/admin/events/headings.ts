import type { EventFilter, Origin } from '@annales/client';
import type { Cause } from '@annales/engine';
import type { EntityManager } from 'typeorm';
import { LAST_VERSION } from './events-query';
import { originOf } from './origin';

/** What is known of an event before it is read and checked. */
export interface Heading {
  readonly gameId: string;
  readonly version: number;
  readonly type: string;
  readonly recordedAt: Date;
  readonly origin?: Origin;
}

type Row = Omit<Heading, 'origin'> & { readonly cause: Cause | null };

const COLUMNS = 'stream_id AS "gameId", version, type, cause, recorded_at AS "recordedAt"';

const OF_ONE_GAME = `
  SELECT ${COLUMNS} FROM events WHERE stream_id = $1 AND version BETWEEN $2 AND $3 ORDER BY version DESC LIMIT $4`;

// By time, with no sequence to follow: an event that commits late simply takes its place in the next reading.
const OF_ALL_GAMES = `
  SELECT ${COLUMNS} FROM events
  WHERE (recorded_at, stream_id, version) < (
    coalesce((SELECT recorded_at FROM events WHERE stream_id = $1 AND version = $2), 'infinity'), $1, $2)
  ORDER BY recorded_at DESC, stream_id DESC, version DESC LIMIT $3`;

export function cursorOf({ gameId, version }: Heading): string {
  return `${gameId}.${version}`;
}

/** The `count` events that come after the filter's cursor, newest first, whether or not they match the rest of it. */
export async function readHeadings(
  manager: EntityManager,
  filter: EventFilter,
  count: number,
): Promise<Heading[]> {
  const [lastGame = null, lastVersion = LAST_VERSION] = filter.before?.split('.') ?? [];
  const highest = Math.min(Number(filter.to ?? LAST_VERSION), Number(lastVersion) - 1);
  const rows = filter.gameId
    ? await manager.query<Row[]>(OF_ONE_GAME, [filter.gameId, filter.from ?? 0, highest, count])
    : await manager.query<Row[]>(OF_ALL_GAMES, [lastGame, lastVersion, count]);

  const latest = new Map<string, Origin | undefined>();
  const headings: Heading[] = [];
  for (const { cause, ...row } of rows.toReversed()) {
    if (cause) latest.set(row.gameId, originOf(row.version, cause));
    else if (!latest.has(row.gameId)) latest.set(row.gameId, await findOrigin(manager, row));
    headings.push({ ...row, origin: latest.get(row.gameId) });
  }
  return headings.reverse();
}

async function findOrigin(manager: EntityManager, event: Omit<Row, 'cause'>): Promise<Origin | undefined> {
  const [opening] = await manager.query<Row[]>(
    `SELECT version, cause FROM events WHERE stream_id = $1 AND version < $2 AND cause IS NOT NULL
     ORDER BY version DESC LIMIT 1`,
    [event.gameId, event.version],
  );
  return opening?.cause ? originOf(opening.version, opening.cause) : undefined;
}

export function matches({ version, type, origin }: Heading, filter: EventFilter): boolean {
  return (
    version >= Number(filter.from ?? 0) &&
    version <= Number(filter.to ?? LAST_VERSION) &&
    type.toLowerCase().includes(filter.type?.toLowerCase() ?? '') &&
    (!filter.actor || origin?.actor === filter.actor.toLowerCase()) &&
    (!filter.rolled || (origin?.rolled === true && origin.firstVersion === version))
  );
}
