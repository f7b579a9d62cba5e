import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import helmet from 'helmet';

const SELF = "'self'";
const NONE = "'none'";

const CONTENT_POLICY = {
  defaultSrc: [SELF],
  scriptSrc: [SELF],
  workerSrc: [SELF],
  // The console's dialogs and the API reference add <style> elements, besides style attributes.
  styleSrc: [SELF, "'unsafe-inline'"],
  imgSrc: [SELF, 'data:'],
  objectSrc: [NONE],
  baseUri: [NONE],
  formAction: [SELF],
  frameAncestors: [NONE],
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
}
