import 'reflect-metadata';
import { type Database, DatabaseOpenError, openDatabase } from '@annales/event-store';
import { ConsoleLogger, type NestApplicationOptions } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { issueAdminSecret } from './admin/access/admin-secret';
import { AppModule } from './app.module';
import { HostedGames } from './games/hosted-games';
import { admitRequests } from './http/admit-requests';
import { serveApiReference } from './http/api-reference';
import { serveConsole } from './http/console';
import { readJsonBodies } from './http/json-bodies';
import { listen } from './http/listen';
import { secureAndCompress } from './http/headers';
import { SameOriginAdapter } from './live/same-origin.adapter';
import { HOSTED_GAMES } from './registry';
import { schemasFor } from './schemas';
import type { Settings } from './settings';
import { StartupError } from './startup-error';

export interface RunningServer {
  readonly url: string;
  /** Only when this start has made one. It cannot be learnt again. */
  readonly adminSecret?: string;
  close(): Promise<void>;
}

/** How long a closing server waits for requests that are under way. */
const GRACE_MS = 2000;

export async function startServer(
  settings: Settings,
  games = new HostedGames(HOSTED_GAMES),
): Promise<RunningServer> {
  const database = await open(settings, games);
  let app: NestExpressApplication | undefined;
  const close = async (): Promise<void> => {
    const deadline = setTimeout(() => app?.getHttpServer().closeAllConnections(), GRACE_MS);
    await app?.close();
    clearTimeout(deadline);
    await database.close();
  };
  try {
    app = await createApp(settings, database, games);
    const url = await listen(app, settings);
    app.useLogger(new ConsoleLogger({ logLevels: ['error'], prefix: 'Annales', colors: false }));
    // Last of all, so that a start that fails never makes a secret that nobody is shown.
    const adminSecret = await issueAdminSecret(database.dataSource.manager, settings.newAdminSecret ?? false);
    return { url, adminSecret, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function open(settings: Settings, games: HostedGames): Promise<Database> {
  try {
    return await openDatabase(settings.database, schemasFor(games.all));
  } catch (cause) {
    throw cause instanceof DatabaseOpenError ? new StartupError(cause.message, { cause }) : cause;
  }
}

async function createApp(
  settings: Settings,
  database: Database,
  games: HostedGames,
): Promise<NestExpressApplication> {
  const module = AppModule.of(settings, database, games);
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest types these with a class that it never constructs.
  const options: NestApplicationOptions = { logger: false, bodyParser: false, abortOnError: false };
  const app = await NestFactory.create<NestExpressApplication>(module, options);
  app.set('trust proxy', settings.trustProxy ?? 0);
  app.useWebSocketAdapter(new SameOriginAdapter(app, settings.publicUrl));
  secureAndCompress(app);
  readJsonBodies(app);
  admitRequests(app);
  serveApiReference(app, games.all, settings.publicUrl);
  serveConsole(app);
  return app;
}
