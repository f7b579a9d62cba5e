import {
  type ArgumentsHost,
  BadRequestException,
  Catch,
  type ExceptionFilter,
  HttpStatus,
  NotFoundException,
} from '@nestjs/common';
import type { Request, Response } from 'express';
import { malformed, ProblemError, problemOf } from './problem';

const HEADERS_BY_STATUS: Partial<Record<number, Record<string, string>>> = {
  [HttpStatus.UNAUTHORIZED]: { 'WWW-Authenticate': 'Bearer' },
  [HttpStatus.SERVICE_UNAVAILABLE]: { 'Retry-After': '1' },
};

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    const problem = problemOf(translated(error, http.getRequest<Request>()));
    const response = http.getResponse<Response>();
    if (response.headersSent) {
      response.destroy();
      return;
    }
    response.status(problem.status).set(HEADERS_BY_STATUS[problem.status] ?? {});
    if (problem.retryAfter) response.set('Retry-After', String(problem.retryAfter));
    response.type('application/problem+json').json(problem);
  }
}

/** Nest's router raises these two itself. */
function translated(error: unknown, { method, path }: Request): unknown {
  if (error instanceof NotFoundException) {
    const detail = `There is no route ${method} ${path}. The routes are listed at /api/docs.`;
    return new ProblemError(HttpStatus.NOT_FOUND, 'unknown-route', detail);
  }
  return error instanceof BadRequestException ? malformed('The address is not properly encoded.') : error;
}
