import { HttpStatus } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { ProblemError } from '../../problems/problem';

/** The condition for a row that still has work to be done. */
export const QUEUED = `status IN ('waiting', 'running')`;

/** How long the work of a server that was killed lies before another takes it up. */
export const LEASE_SECONDS = 20;

const LEASE_END = `now() + interval '${LEASE_SECONDS} seconds'`;
const UNLEASED = '(leased_until IS NULL OR leased_until < now())';

/** A table whose rows wait for work, which is done a step at a time. */
export interface Queue {
  readonly table: string;
  /** `in-order`: only the first row is worked on, by one server, until it is done. `in-turns`: a step each. */
  readonly served: 'in-order' | 'in-turns';
}

/** The right to work on one row for a while. */
export interface Lease {
  readonly queue: Queue;
  readonly id: string;
  readonly token: string;
  /** How often the step in hand has been begun, this time included. */
  readonly attempts: number;
}

export interface Crowd {
  readonly all: number;
  readonly own: number;
}

/** Part of a transaction, until whose end nobody else can join the queue. */
export async function lockQueue(manager: EntityManager, queue: Queue, userId: string): Promise<Crowd> {
  await manager.query('SELECT pg_advisory_xact_lock(hashtext($1))', [queue.table]);
  return crowdIn(manager, queue, userId);
}

export async function crowdIn(manager: EntityManager, { table }: Queue, userId: string): Promise<Crowd> {
  const [crowd] = await manager.query<[Crowd]>(
    `SELECT count(*)::integer AS "all", (count(*) FILTER (WHERE owner_id = $1))::integer AS own
     FROM ${table} WHERE ${QUEUED}`,
    [userId],
  );
  return crowd;
}

export function queueFull(most: number, what: string): ProblemError {
  const detail = `The queue is full: it holds ${most} ${what}. Try again in a few minutes.`;
  return new ProblemError(HttpStatus.SERVICE_UNAVAILABLE, 'queue-full', detail);
}

/** Of two servers that pick the same row, the second finds it leased once the first has committed. */
export async function claimNext(manager: EntityManager, queue: Queue): Promise<Lease | undefined> {
  const token = randomUUID();
  const isInLine = queue.served === 'in-order' ? QUEUED : `${QUEUED} AND ${UNLEASED}`;
  const [[row]] = await manager.query<[Pick<Lease, 'id' | 'attempts'>[], number]>(
    `UPDATE ${queue.table} SET status = 'running', lease = $1, leased_until = ${LEASE_END}, attempts = attempts + 1
     WHERE id = (SELECT id FROM ${queue.table} WHERE ${isInLine} ORDER BY place LIMIT 1) AND ${QUEUED} AND ${UNLEASED}
     RETURNING id, attempts`,
    [token],
  );
  return row && { ...row, queue, token };
}

/**
 * Changes a leased row, whose `assignments` number their parameters from $3.
 * False if it has been deleted, stopped or taken over.
 */
export async function writeUnder(
  manager: EntityManager,
  { queue, id, token }: Lease,
  assignments: string,
  parameters: readonly unknown[] = [],
): Promise<boolean> {
  const [, updated] = await manager.query<[unknown, number]>(
    `UPDATE ${queue.table} SET ${assignments} WHERE id = $1 AND lease = $2 AND status = 'running'`,
    [id, token, ...parameters],
  );
  return updated > 0;
}

export function renew(manager: EntityManager, lease: Lease): Promise<boolean> {
  return writeUnder(manager, lease, `leased_until = ${LEASE_END}`);
}

/** @param attempts is how many are to count against the row. */
export async function release(manager: EntityManager, lease: Lease, attempts: number): Promise<void> {
  const place = lease.queue.served === 'in-turns' ? 'DEFAULT' : 'place';
  const assignments = `lease = NULL, leased_until = NULL, attempts = $3, place = ${place}`;
  await writeUnder(manager, lease, assignments, [attempts]);
}

/** @param failure may quote a soldier's error, and the database's text cannot hold a NUL. */
export async function fail(manager: EntityManager, lease: Lease, failure: string): Promise<void> {
  await writeUnder(manager, lease, `status = 'failed', failure = $3`, [failure.replaceAll('\0', '')]);
}
