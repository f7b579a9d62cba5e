import type { LogEntry } from './entry';

export interface LogHeader {
  readonly format: 'annales-log';
  readonly formatVersion: 1;
  readonly game: string;
  readonly options: object;
  /** With `lastHash`, lets a reader notice a file that was cut short. */
  readonly lastVersion: number;
  readonly lastHash: string;
}

export function headerLine(game: string, options: object, last: Pick<LogEntry, 'version' | 'hash'>): string {
  const header: LogHeader = {
    format: 'annales-log',
    formatVersion: 1,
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
