import { Command, InvalidArgumentError } from 'commander';
import envPaths from 'env-paths';
import { wholeNumber } from '../whole-number';
import type { ServeFlags } from './run-server';

const HIGHEST_PORT = 65_535;
const HIGHEST_RATE_LIMIT = 1_000_000;

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the console and the API')
    .option(
      '--port <port>',
      'the port to listen on; 0 takes any that is free',
      wholeNumber(0, HIGHEST_PORT),
      3000,
    )
    .option(
      '--host <address>',
      'the address to listen on; 0.0.0.0 lets other machines in',
      filled,
      '127.0.0.1',
    )
    .option('--public-url <url>', 'where players reach the server, if not where it listens', webAddress)
    .option(
      '--data <folder>',
      'where the embedded database is kept',
      filled,
      envPaths('annales', { suffix: '' }).data,
    )
    .option(
      '--rate-limit <n>',
      'commands a second from one user; 0 lifts every rate limit',
      wholeNumber(0, HIGHEST_RATE_LIMIT),
      50,
    )
    .addHelpText('after', '\nSet DATABASE_URL to use a PostgreSQL server in place of the embedded database.')
    .action(async (flags: ServeFlags) => {
      // The other commands start faster for not loading Nest.
      const { runServer } = await import('./run-server');
      await runServer(flags);
    });
}

/** An unset shell variable must not come to mean every address, or the current folder. */
function filled(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

function webAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new InvalidArgumentError('Give an address such as https://annales.example.org.');
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}
