import { Command } from 'commander';
import { DATABASE_HELP, dataOption, filled } from '../serve/data-option';
import type { BackupFlags } from './run-backup';

// The other commands start faster for not loading the server, so the work is imported late.

export function backupCommand(): Command {
  return databaseCommand('backup', 'the file to write', 'replace the file if it is there')
    .description('Write all that the server keeps to one file.')
    .action(async (path: string, flags: BackupFlags) =>
      (await import('./run-backup')).runBackup(path, flags),
    );
}

export function restoreCommand(): Command {
  return databaseCommand('restore', 'a backup', 'replace all that the database holds')
    .description('Fill a database from a backup.')
    .action(async (path: string, flags: BackupFlags) =>
      (await import('./run-backup')).runRestore(path, flags),
    );
}

function databaseCommand(name: string, file: string, overwrite: string): Command {
  return new Command(name)
    .argument('<file>', file, filled)
    .addOption(dataOption())
    .option('--overwrite', overwrite)
    .option('--json', 'print the result as JSON')
    .addHelpText('after', DATABASE_HELP);
}
