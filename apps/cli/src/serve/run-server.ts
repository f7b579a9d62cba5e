import { startServer, StartupError } from '@annales/server';
import { UsageError } from '../usage-error';
import { locationOf } from './data-option';

export interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly publicUrl?: string;
  readonly data: string;
  readonly rateLimit: number;
  readonly trustProxy: number;
  readonly cachedGames?: number;
  readonly role: 'web' | 'worker' | 'all';
  readonly logLevel: 'error' | 'warn' | 'info' | 'debug';
  readonly newAdminSecret?: boolean;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Resolves when the server has been told to stop, and has stopped. */
export async function runServer({ data, ...flags }: ServeFlags): Promise<void> {
  const database = await locationOf(data);
  const server = await startServer({ ...flags, database }).catch((error: unknown) => {
    throw error instanceof StartupError ? new UsageError(error.message) : error;
  });
  // The handlers stay, since a terminal and npm each send their own Ctrl-C.
  const stopped = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  console.log(`Annales is ready at ${server.url}`);
  if (flags.publicUrl) console.log(`Players reach it at ${flags.publicUrl}`);
  if (server.adminSecret) {
    console.error(`The admin console is at /admin. Its secret, shown only this once: ${server.adminSecret}`);
  }
  await stopped;
  await server.close();
}
