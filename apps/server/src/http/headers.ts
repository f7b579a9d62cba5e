import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import type { Request, RequestHandler, Response } from 'express';
import helmet from 'helmet';
import { randomBytes } from 'node:crypto';

const SELF = "'self'";
const NONE = "'none'";
const NONCE_BYTES = 16;

/** Swagger UI, which shows nothing of any user's, styles itself inline. */
const API_REFERENCE = /^\/api\/docs(\/|$)/i;

/** Lets the console's dialogs add their <style> elements, and nothing else. */
export function styleNonceOf({ locals }: Response): string {
  return ((locals as { nonce?: string }).nonce ??= randomBytes(NONCE_BYTES).toString('base64'));
}

function inlineStyles(request: unknown, response: unknown): string {
  if (API_REFERENCE.test((request as Request).path)) return "'unsafe-inline'";
  return `'nonce-${styleNonceOf(response as Response)}'`;
}

const CONTENT_POLICY = {
  defaultSrc: [SELF],
  scriptSrc: [SELF],
  workerSrc: [SELF],
  styleSrc: [SELF, inlineStyles],
  imgSrc: [SELF, 'data:'],
  objectSrc: [NONE],
  baseUri: [NONE],
  formAction: [SELF],
  frameAncestors: [NONE],
};

/** A reply may hold a token, or what only one player may see. */
const keepOutOfCaches: RequestHandler = (_request, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

export function secureAndCompress(app: NestExpressApplication): void {
  app.use(
    helmet({
      contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
      // Play must work over plain HTTP on a home network, where browsers reject these three.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
    compression(),
  );
  app.use('/api', keepOutOfCaches);
}
