import type { LogEntry } from './entry';

export const LOG_FORMAT = 'annales-log';
export const LOG_FORMAT_VERSION = 1;

export interface LogHeader {
  readonly format: typeof LOG_FORMAT;
  readonly formatVersion: typeof LOG_FORMAT_VERSION;
  readonly game: string;
  readonly options: object;
  /** With `lastHash`, lets a reader notice a file that was cut short. */
  readonly lastVersion: number;
  readonly lastHash: string;
}

export function headerLine(game: string, options: object, last: Pick<LogEntry, 'version' | 'hash'>): string {
  const header: LogHeader = {
    format: LOG_FORMAT,
    formatVersion: LOG_FORMAT_VERSION,
    game,
    options,
    lastVersion: last.version,
    lastHash: last.hash,
  };
  return `${JSON.stringify(header)}\n`;
}

export function entryLine({ version, type, data, schema, cause, hash }: LogEntry): string {
  return `${JSON.stringify({ version, type, data, schema, cause, hash })}\n`;
}
