import { Logger } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { Socket } from 'node:net';
import { Admission } from './limits/admission';
import { LiveGateway } from './live/live.gateway';

/** For whatever is still connected once the accepted work has had its time. */
const GRACE_MS = 1000;

/** Call it before the app listens. Returns the way to take the app down. */
export function stopperOf(app: NestExpressApplication): () => Promise<void> {
  // Node's own `closeAllConnections` passes over WebSockets, and a dead one would be waited for.
  const connections = new Set<Socket>();
  app.getHttpServer().on('connection', (connection: Socket) => {
    connections.add(connection);
    connection.once('close', () => connections.delete(connection));
  });
  return async () => {
    if (app.getHttpServer().listening) await drain(app);
    const deadline = setTimeout(() => connections.forEach((connection) => connection.destroy()), GRACE_MS);
    await app.close();
    clearTimeout(deadline);
  };
}

/** Takes nothing new, and answers what has been accepted. */
async function drain(app: NestExpressApplication): Promise<void> {
  const [http, admission] = [app.getHttpServer(), app.get(Admission)];
  Logger.log('Stopping.', { inHand: admission.inHand });
  admission.shut();
  // A proxy that is refused a connection tries another node, and its client is none the wiser.
  http.close();
  await Promise.all([app.get(LiveGateway).seeAllOff(), admission.settled()]);
  http.closeIdleConnections();
}
