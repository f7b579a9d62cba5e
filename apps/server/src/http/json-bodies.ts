import { HttpStatus } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { ErrorRequestHandler, RequestHandler } from 'express';
import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { MOST_BYTES, tooLarge } from '../input/limits';
import { ProblemError } from '../problems/problem';

/** As the router matches it. This route reads its own body, as a stream. */
const UPLOAD = /^\/api\/imports\/?(\?|$)/i;

function isJson({ url = '' }: IncomingMessage): boolean {
  return !UPLOAD.test(url);
}

/** The parser has the same limit, but waits for the whole body to go by before it says so. */
const refuseLargeAtOnce: RequestHandler = (request, _response, next) => {
  const isTooLarge = isJson(request) && Number(request.headers['content-length']) > MOST_BYTES;
  next(isTooLarge ? tooLarge() : undefined);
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

/** Reads every body but an upload as JSON, whatever its Content-Type, so that a bare `curl -d` works. */
export function readJsonBodies(app: NestExpressApplication): void {
  app.use(refuseLargeAtOnce);
  app.useBodyParser('json', { limit: MOST_BYTES, type: isJson, strict: false, verify: requireUtf8 });
  app.use(explainFailure);
}
