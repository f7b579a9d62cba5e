import { type LogReading, type LogVerdict, verifyLog } from '@annales/engine/verify';
import { findGame } from '@annales/games';
import { createReadStream } from 'node:fs';
import { onFile } from '../files/file-fault';
import { UsageError } from '../usage-error';

/** A file that is no log at all is bad input. One that is a log, but fails, is the caller's to judge. */
export async function readLog(path: string, onEntry?: LogReading['onEntry']): Promise<LogVerdict> {
  const verdict = await onFile(path, () => verifyLog(createReadStream(path), { findGame, onEntry }));
  if (!verdict.ok && verdict.kind === 'unreadable') throw new UsageError(faultLine(path, verdict));
  return verdict;
}

export function faultLine(path: string, { line, reason }: { line: number; reason: string }): string {
  return `${path}, line ${line}: ${reason}`;
}
