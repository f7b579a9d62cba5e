import { Socket } from 'node:net';
import type { Database, Schema } from './database';
import { DatabaseOpenError, reasonOf } from './failures';
import { closePool, openPool } from './pool';
import { Sharing } from './sharing';

const CONNECT_TIMEOUT_MS = 5000;

export async function connectToServer(url: string, schema: Schema): Promise<Database> {
  const place = placeOf(url);
  try {
    // Given as `url`, it would also go through TypeORM's parser, which is stricter than the driver's.
    const config = { connectionString: url, keepAlive: true, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
    const sockets = new Set<Socket>();
    const dataSource = await openPool({ ...schema, extra: { ...config, stream: () => socketIn(sockets) } });
    const sharing = new Sharing(dataSource, config, sockets);
    return { dataSource, sharing, close: () => closePool(dataSource) };
  } catch (error) {
    throw new DatabaseOpenError(`Cannot connect to the database at ${place}: ${reasonOf(error)}.`);
  }
}

function socketIn(sockets: Set<Socket>): Socket {
  const socket = new Socket();
  sockets.add(socket);
  return socket.once('close', () => sockets.delete(socket));
}

/** The part of the URL that may be printed. */
function placeOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  // An unescaped "/", "?" or "#" in the password pushes the rest of it, and its "@", out of place.
  const misread = !parsed || (parsed.pathname + parsed.hash).includes('@') || /^[^=]*@/.test(parsed.search);
  if (misread || !/^postgres(ql)?:$/.test(parsed.protocol)) {
    throw new DatabaseOpenError(
      'DATABASE_URL must look like postgres://user:password@host:5432/database, with special characters percent-encoded.',
    );
  }
  return parsed.host + parsed.pathname;
}
