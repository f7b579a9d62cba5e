import { Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from '../whole-number';
import { DATABASE_HELP, dataOption, filled } from './data-option';
import type { ServeFlags } from './run-server';

const HIGHEST_PORT = 65_535;
const HIGHEST_RATE_LIMIT = 1_000_000;
const MOST_CACHED = 1_000_000;
const MOST_PROXIES = 10;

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
    .addOption(dataOption())
    .option(
      '--rate-limit <n>',
      'commands a second from one user; 0 lifts every rate limit',
      wholeNumber(0, HIGHEST_RATE_LIMIT),
      50,
    )
    .option(
      '--trust-proxy <n>',
      'how many proxies stand in front, so that rate limits count by the address that they report',
      wholeNumber(0, MOST_PROXIES),
      0,
    )
    .option(
      '--cached-games <n>',
      'how many games to hold in memory (default: 2000)',
      wholeNumber(1, MOST_CACHED),
    )
    .addOption(
      new Option('--role <role>', 'serve players, do the background work of computers and clocks, or both')
        .choices(['web', 'worker', 'all'])
        .default('all'),
    )
    .addOption(
      new Option('--log-level <level>', 'how much to log, as JSON lines on standard error')
        .choices(['error', 'warn', 'info', 'debug'])
        .default('warn'),
    )
    .option('--new-admin-secret', 'replace the admin secret, and print the new one')
    .addHelpText('after', DATABASE_HELP)
    .action(async (flags: ServeFlags) => {
      // The other commands start faster for not loading Nest.
      const { runServer } = await import('./run-server');
      await runServer(flags);
    });
}

function webAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new InvalidArgumentError('Give an address such as https://annales.example.org.');
  }
  if (url.pathname !== '/') {
    throw new InvalidArgumentError('Annales is served from the root of its host, so give no path.');
  }
  return url.origin;
}
