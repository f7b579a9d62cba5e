import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import { Metrics } from './metrics';

export function measureRequests(app: NestExpressApplication): void {
  const metrics = app.get(Metrics);
  app.use('/api', (request: Request, response: Response, next: NextFunction) => {
    const began = performance.now();
    response.once('finish', () => metrics.answered(routeOf(request), response.statusCode, began));
    next();
  });
}

/** The pattern, and never the address, which holds ids. */
function routeOf({ method, route }: Request): string {
  const { path } = (route ?? {}) as { path?: string };
  return path === undefined ? 'unrouted' : `${method} ${path}`;
}
