import { Logger } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { Admission } from './limits/admission';
import { LiveGateway } from './live/live.gateway';

/** For whatever is still connected once the accepted work has had its time. */
const GRACE_MS = 1000;

/** Takes nothing new, answers what it has accepted, and only then takes the server down. */
export async function stop(app: NestExpressApplication): Promise<void> {
  const http = app.getHttpServer();
  if (http.listening) {
    const admission = app.get(Admission);
    Logger.log('Stopping.', { inHand: admission.inHand });
    admission.shut();
    // A proxy that is refused a connection tries another node, and its client is none the wiser.
    http.close();
    await Promise.all([app.get(LiveGateway).seeAllOff(), admission.settled()]);
    http.closeIdleConnections();
  }
  const deadline = setTimeout(() => http.closeAllConnections(), GRACE_MS);
  await app.close();
  clearTimeout(deadline);
}
