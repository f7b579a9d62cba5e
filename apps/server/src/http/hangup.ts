import { createParamDecorator, type ExecutionContext, HttpStatus } from '@nestjs/common';
import type { Response } from 'express';
import { ProblemError } from '../problems/problem';

/** A signal that the caller has gone before the reply, so that work on it can stop. */
export const Hangup = createParamDecorator((_data: unknown, context: ExecutionContext): AbortSignal => {
  const response = context.switchToHttp().getResponse<Response>();
  const hangup = new AbortController();
  const hearClose = (): void => {
    if (response.writableFinished) return;
    // As a problem, it is not logged as the server's failure.
    hangup.abort(
      new ProblemError(HttpStatus.BAD_REQUEST, 'hung-up', 'The caller did not wait for the reply.'),
    );
  };
  if (response.closed) hearClose();
  else response.once('close', hearClose);
  return hangup.signal;
});
