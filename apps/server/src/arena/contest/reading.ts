import type { ContestEntry, Entrant } from '@annales/client';
import type { EntityManager } from 'typeorm';
import type { User } from '../../accounts/tokens';
import { notFound, requireOwn } from '../owners';
import { QUEUED } from '../work/queue';
import type { StoredChallenge } from './ladder';

// No query here selects a source.

const MOST_LISTED = 100;

type EntrantRow = Omit<Entrant, 'submittedAt'> & { readonly submittedAt: Date };
type EntryRow = Omit<ContestEntry, 'submittedAt' | 'challenges'> &
  EntrantRow & { readonly challenges: readonly StoredChallenge[] };

/** For user $1. */
const ENTRANT_COLUMNS = `
  id, name, (SELECT name FROM users WHERE users.id = owner_id) AS author, owner_id = $1 AS mine,
  (SELECT nullif(count(*), 0)::integer FROM arena_entries WHERE rung <= entry.rung) AS rank,
  against_smart AS "againstSmart", winner, submitted_at AS "submittedAt"`;

const SELECT_OWN = `
  SELECT ${ENTRANT_COLUMNS}, status, failure, fought, battles, results, challenges,
    CASE WHEN ${QUEUED} THEN (SELECT count(*)::integer FROM arena_entries WHERE ${QUEUED} AND place < entry.place) END AS ahead
  FROM arena_entries AS entry WHERE owner_id = $1 AND ($2::uuid IS NULL OR id = $2) ORDER BY place DESC`;

export function readLadder(manager: EntityManager, user: User): Promise<Entrant[]> {
  return selectEntrants(manager, user, 'rung IS NOT NULL ORDER BY rung');
}

export function readWinners(manager: EntityManager, user: User): Promise<Entrant[]> {
  return selectEntrants(manager, user, 'winner ORDER BY place DESC');
}

export async function ownEntries(manager: EntityManager, user: User, id?: string): Promise<ContestEntry[]> {
  const rows = await manager.query<EntryRow[]>(SELECT_OWN, [user.id, id ?? null]);
  const rivalIds = rows.flatMap(({ challenges }) => challenges.map(({ rivalId }) => rivalId));
  const names = await namesOf(manager, rivalIds);
  return rows.map((row) => ({
    ...row,
    submittedAt: row.submittedAt.toISOString(),
    challenges: row.challenges.map(({ rivalId, wins, losses, draws }) => ({
      rival: names.get(rivalId) ?? null,
      wins,
      losses,
      draws,
    })),
  }));
}

export async function viewEntry(manager: EntityManager, user: User, id: string): Promise<ContestEntry> {
  await requireOwn(manager, user, 'entry', id);
  const [entry] = await ownEntries(manager, user, id);
  if (!entry) throw notFound('entry');
  return entry;
}

async function selectEntrants(manager: EntityManager, user: User, clauses: string): Promise<Entrant[]> {
  const select = `SELECT ${ENTRANT_COLUMNS} FROM arena_entries AS entry WHERE ${clauses} LIMIT ${MOST_LISTED}`;
  const rows = await manager.query<EntrantRow[]>(select, [user.id]);
  return rows.map((row) => ({ ...row, submittedAt: row.submittedAt.toISOString() }));
}

async function namesOf(manager: EntityManager, ids: readonly string[]): Promise<Map<string, string>> {
  const select = 'SELECT id, name FROM arena_entries WHERE id = ANY($1)';
  const rows = await manager.query<Pick<Entrant, 'id' | 'name'>[]>(select, [ids]);
  return new Map(rows.map(({ id, name }) => [id, name]));
}
