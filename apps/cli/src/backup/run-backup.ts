import { counted } from '@annales/engine';
import {
  BackupFault,
  type BackupSummary,
  backUpDatabase,
  BadBackup,
  DatabaseOpenError,
  FolderInUse,
  isDatabaseAway,
} from '@annales/event-store';
import { restoreServer } from '@annales/server';
import { onFile } from '../files/file-fault';
import { locationOf } from '../serve/data-option';
import { UsageError } from '../usage-error';
import { writeWholeFile } from './whole-file';

export interface BackupFlags {
  readonly data: string;
  readonly overwrite?: boolean;
  readonly json?: boolean;
}

export async function runBackup(path: string, { data, overwrite = false, json }: BackupFlags): Promise<void> {
  const inUse = `A running server holds ${data}. Stop it first, or download the backup from its admin console.`;
  const location = await locationOf(data);
  const summary = await explained(path, inUse, () =>
    writeWholeFile(path, overwrite, (output) => backUpDatabase(location, output)),
  );
  const sentence = `Backed up ${contentsOf(summary)} to ${path}. Keep it private: future dice follow from it.`;
  console.log(json ? JSON.stringify({ file: path, ...summary }) : sentence);
}

export async function runRestore(
  path: string,
  { data, overwrite = false, json }: BackupFlags,
): Promise<void> {
  const inUse = `A running server holds ${data}. Stop it first, or choose another folder with --data.`;
  const location = await locationOf(data);
  const summary = await explained(path, inUse, () => restoreServer({ path, location, overwrite }));
  if (summary.skipped.length > 0) {
    console.error(`These tables are not Annales's, and were left out: ${summary.skipped.join(', ')}.`);
  }
  const sentence = `Restored ${contentsOf(summary)}, as they were at ${summary.createdAt}.`;
  console.log(json ? JSON.stringify({ file: path, ...summary }) : sentence);
}

async function explained<Result>(path: string, inUse: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await onFile(path, work);
  } catch (error) {
    if (error instanceof BadBackup) throw new UsageError(`${path}: ${error.message}`);
    if (error instanceof FolderInUse) throw new UsageError(inUse);
    if (error instanceof BackupFault || error instanceof DatabaseOpenError)
      throw new UsageError(error.message);
    throw isDatabaseAway(error) ? new UsageError('The connection to the database was lost.') : error;
  }
}

function contentsOf({ rows: { games = 0, events = 0 } }: BackupSummary): string {
  return `${counted(games, 'game')} and ${counted(events, 'event')}`;
}
