import 'reflect-metadata';
import { useNativeSha256 } from '@annales/engine';
import { type Database, DatabaseOpenError, openDatabase } from '@annales/event-store';
import { Logger, type NestApplicationOptions } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { hash } from 'node:crypto';
import { issueAdminSecret } from './admin/access/admin-secret';
import { AppModule } from './app.module';
import { HostedGames } from './games/hosted-games';
import { admitMonitoringAlone, admitRequests } from './http/admit-requests';
import { serveApiReference } from './http/api-reference';
import { serveConsole } from './http/console';
import { secureAndCompress } from './http/headers';
import { readJsonBodies } from './http/json-bodies';
import { listen } from './http/listen';
import { SameOriginAdapter } from './live/same-origin.adapter';
import { jsonLog } from './monitoring/json-log';
import { measureRequests } from './monitoring/measure-requests';
import { Relay } from './nodes/relay';
import { Roster } from './nodes/roster';
import { HOSTED_GAMES } from './registry';
import { schemasFor } from './schemas';
import { isWeb, isWorker, type Settings } from './settings';
import { StartupError } from './startup-error';
import { stopperOf } from './stop';

export interface RunningServer {
  readonly url: string;
  /** Only when this start has made one. It cannot be learnt again. */
  readonly adminSecret?: string;
  close(): Promise<void>;
}

export async function startServer(
  settings: Settings,
  games = new HostedGames(HOSTED_GAMES),
): Promise<RunningServer> {
  useNativeSha256((text) => hash('sha256', text));
  const database = await open(settings, games);
  let stop: (() => Promise<void>) | undefined;
  const close = async (): Promise<void> => {
    await stop?.();
    await database.close();
  };
  try {
    const app = await createApp(settings, database, games);
    stop = stopperOf(app);
    const url = await listen(app, settings);
    app.useLogger(jsonLog(settings, app.get(Roster).nodeId));
    await app.get(Relay).open();
    Logger.log('Ready.', { url });
    // Last of all, so that a start that fails never makes a secret that nobody is shown.
    const adminSecret = await issueAdminSecret(database.dataSource.manager, settings.newAdminSecret ?? false);
    return { url, adminSecret, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function open(settings: Settings, games: HostedGames): Promise<Database> {
  if ('folder' in settings.database && !(isWeb(settings) && isWorker(settings))) {
    throw new StartupError('With --role web or worker, nodes share a PostgreSQL server. Set DATABASE_URL.');
  }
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
  measureRequests(app);
  readJsonBodies(app);
  admitRequests(app);
  if (isWeb(settings)) {
    serveApiReference(app, games.all, settings.publicUrl);
    serveConsole(app);
  } else {
    admitMonitoringAlone(app);
  }
  return app;
}
