import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { backupCommand, restoreCommand } from './backup/backup-commands';
import { replayCommand } from './logs/replay-command';
import { verifyCommand } from './logs/verify-command';
import { gameCommands } from './registry';
import { selfplayCommand } from './selfplay/selfplay-command';
import { serveCommand } from './serve/serve-command';
import { UsageError } from './usage-error';

const BAD_USAGE = 2;
const OWN_FLAGS = ['-h', '--help', '-V', '--version'];

function complain(message: string): void {
  const oneLine = message.trim().replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? ' ' : gap));
  console.error(`annales: ${oneLine}`);
}

function program(): Command {
  const annales = new Command('annales')
    .description('Turn-based war games in which the event log is the game. With no command, it serves them.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, '')) });
  for (const command of [
    serveCommand(),
    selfplayCommand(),
    replayCommand(),
    verifyCommand(),
    backupCommand(),
    restoreCommand(),
    ...gameCommands(),
  ]) {
    annales.addCommand(command.copyInheritedSettings(annales));
  }
  return annales;
}

/** With no command, `annales` serves. Commander's own default would take a mistyped command for an argument. */
function withCommand(args: readonly string[]): readonly string[] {
  const [first] = args;
  const namesNone = first === undefined || (first.startsWith('-') && !OWN_FLAGS.includes(first));
  return namesNone ? ['serve', ...args] : args;
}

/** A reader such as `head` may stop listening, which is no fault. */
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

program()
  .parseAsync(withCommand(process.argv.slice(2)), { from: 'user' })
  .catch((error: unknown) => {
    if (error instanceof UsageError) complain(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode === 0) return;
    process.exitCode = BAD_USAGE;
  });
