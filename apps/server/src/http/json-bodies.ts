import { HttpStatus } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { ErrorRequestHandler, RequestHandler } from 'express';
import { isUtf8 } from 'node:buffer';
import { MOST_BYTES, tooLarge } from '../input/limits';
import { ProblemError } from '../problems/problem';

/** The parser has the same limit, but waits for the whole body to go by before it says so. */
const refuseLargeAtOnce: RequestHandler = (request, _response, next) => {
  next(Number(request.headers['content-length']) > MOST_BYTES ? tooLarge() : undefined);
};

const explainFailure: ErrorRequestHandler = (
  error: Error & { status?: number },
  _request,
  _response,
  next,
) => {
  if (error.status === HttpStatus.PAYLOAD_TOO_LARGE) next(tooLarge());
  else next(new ProblemError(HttpStatus.BAD_REQUEST, 'bad-json', `The body is not JSON: ${error.message}.`));
};

function requireUtf8(_request: unknown, _response: unknown, body: Buffer): void {
  if (!isUtf8(body)) throw new Error('it must be in UTF-8');
}

/** Reads every body as JSON, whatever its Content-Type, so that a bare `curl -d` works. */
export function readJsonBodies(app: NestExpressApplication): void {
  app.use(refuseLargeAtOnce);
  app.useBodyParser('json', { limit: MOST_BYTES, type: () => true, strict: false, verify: requireUtf8 });
  app.use(explainFailure);
}
