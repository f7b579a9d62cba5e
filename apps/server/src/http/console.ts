import type { NestExpressApplication } from '@nestjs/platform-express';
import type { RequestHandler } from 'express';
import { extname, join } from 'node:path';

const TOP = join(__dirname, '../../../..');
/** Compiled, this file is inside dist/ too. */
const BUILT_CONSOLE = join(TOP, extname(__filename) === '.ts' ? 'dist/console' : 'console');

const NOT_A_PAGE = /^\/(api|assets|health|socket\.io)(\/|$)/i;

/** The console has routes of its own, and every one of them starts from the same page. */
const servePage: RequestHandler = (request, response, next) => {
  if (!['GET', 'HEAD'].includes(request.method) || NOT_A_PAGE.test(request.path)) {
    next();
    return;
  }
  const options = { root: BUILT_CONSOLE, headers: { 'Cache-Control': 'no-cache' } };
  response.sendFile('index.html', options, (error?: Error) => {
    if (error && !response.headersSent) next();
  });
};

export function serveConsole(app: NestExpressApplication): void {
  // An asset's name holds the hash of its content.
  app.useStaticAssets(join(BUILT_CONSOLE, 'assets'), { prefix: '/assets', immutable: true, maxAge: '1y' });
  app.useStaticAssets(BUILT_CONSOLE, { index: false, redirect: false });
  app.use(servePage);
}
