import { QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError } from 'typeorm';

/** The database cannot be opened. The message is one line for whoever runs the server. */
export class DatabaseOpenError extends Error {}

/** Another process has the embedded database open. */
export class FolderInUse extends DatabaseOpenError {}

const NETWORK_FAILURE = /^E(CONN|HOST|NET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN)/;
/** The SQLSTATEs of lost connections, deadlocks, full disks, shutdowns, failed I/O and a database that only reads. */
const PASSING_STATE = /^((08|40|53|57|58)[0-9A-Z]{3}|25006)$/;
const DISK_FULL = '53100';
const READ_ONLY = '25006';
/** node-postgres gives these no code. */
const LOST_CONNECTION = /Connection terminated|timeout exceeded|not queryable|Driver not Connected/i;

export function codeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
}

export function reasonOf(error: unknown): string {
  const message = typeof error === 'object' && error !== null && 'message' in error ? error.message : error;
  const [firstLine = ''] = String(message).split('\n');
  return firstLine.replace(/\.$/, '') || codeOf(error);
}

export function isDiskFull(error: unknown): boolean {
  return codeOf(error) === DISK_FULL;
}

export function isReadOnly(error: unknown): boolean {
  return codeOf(error) === READ_ONLY;
}

/** Whether the same request may well succeed later. */
export function isDatabaseAway(error: unknown): boolean {
  return (
    error instanceof QueryRunnerAlreadyReleasedError ||
    error instanceof QueryRunnerProviderAlreadyReleasedError ||
    NETWORK_FAILURE.test(codeOf(error)) ||
    PASSING_STATE.test(codeOf(error)) ||
    LOST_CONNECTION.test(reasonOf(error))
  );
}
