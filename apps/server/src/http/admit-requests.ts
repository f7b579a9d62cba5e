import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import { Admission } from '../limits/admission';

/** Comes after the reading of bodies, so that a slow sender holds no place. */
export function admitRequests(app: NestExpressApplication): void {
  const admission = app.get(Admission);
  app.use('/api', (request: Request, response: Response, next: NextFunction) => {
    if (!response.closed) response.once('close', admission.enter(request.socket));
    next();
  });
}
