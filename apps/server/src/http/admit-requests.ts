import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import { Admission } from '../limits/admission';

const MONITORING = /^\/(health|ready|metrics)\/?$/i;

/** Comes after the reading of bodies, so that a slow sender holds no place. */
export function admitRequests(app: NestExpressApplication): void {
  const admission = app.get(Admission);
  app.use('/api', (request: Request, response: Response, next: NextFunction) => {
    if (!response.closed) response.once('close', admission.enter(request.socket));
    next();
  });
}

/** Whoever opens a worker's address in a browser is told why there is no console. */
export function admitMonitoringAlone(app: NestExpressApplication): void {
  const admission = app.get(Admission);
  app.use((request: Request, _response: Response, next: NextFunction) => {
    if (!MONITORING.test(request.path)) admission.requireOpen();
    next();
  });
}
