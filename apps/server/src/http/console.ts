import type { NestExpressApplication } from '@nestjs/platform-express';
import type { RequestHandler } from 'express';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { styleNonceOf } from './headers';

const TOP = join(__dirname, '../../../..');
/** Compiled, this file is inside dist/ too. */
const BUILT_CONSOLE = join(TOP, extname(__filename) === '.ts' ? 'dist/console' : 'console');

/** As the console's index.html has it. */
const NONCE_PLACEHOLDER = 'STYLE_NONCE';

const NOT_A_PAGE = /^\/(api|assets|health|ready|metrics|socket\.io)(\/|$)/i;

/** The console has routes of its own, and every one of them starts from the same page. */
const servePage: RequestHandler = (request, response, next) => {
  if (!['GET', 'HEAD'].includes(request.method) || NOT_A_PAGE.test(request.path)) {
    next();
    return;
  }
  readFile(join(BUILT_CONSOLE, 'index.html'), 'utf8').then(
    (page) => {
      response.set('Cache-Control', 'no-cache').type('html');
      response.send(page.replaceAll(NONCE_PLACEHOLDER, styleNonceOf(response)));
    },
    () => next(),
  );
};

export function serveConsole(app: NestExpressApplication): void {
  // An asset's name holds the hash of its content.
  app.useStaticAssets(join(BUILT_CONSOLE, 'assets'), { prefix: '/assets', immutable: true, maxAge: '1y' });
  app.useStaticAssets(BUILT_CONSOLE, { index: false, redirect: false });
  app.use(servePage);
}
