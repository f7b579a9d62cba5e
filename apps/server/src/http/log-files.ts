import { HttpStatus } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ProblemError } from '../problems/problem';

export const LOG_TYPE = 'application/x-ndjson';

const MOST_LOG_MB = 256;
const MOST_LOG_BYTES = MOST_LOG_MB * 1024 * 1024;

/** Asks for more of the text only as fast as the client takes it. */
export async function sendLog(response: Response, name: string, text: AsyncIterable<string>): Promise<void> {
  response.attachment(name).type(LOG_TYPE);
  try {
    await pipeline(Readable.from(text), response);
  } catch (error) {
    const hasClientLeft = (error as NodeJS.ErrnoException).code === 'ERR_STREAM_PREMATURE_CLOSE';
    if (!hasClientLeft) throw error;
  }
}

/** A request's body as it arrives, up to the limit. */
export async function* receiveLog(request: Request): AsyncGenerator<Buffer> {
  requireWithinLimit(Number(request.headers['content-length'] ?? 0));
  let received = 0;
  try {
    // Destroying the request would take the refusal's connection with it.
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      received += chunk.length;
      requireWithinLimit(received);
      yield chunk;
    }
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    throw new ProblemError(HttpStatus.BAD_REQUEST, 'upload-cut-short', 'The upload broke off. Try again.');
  } finally {
    request.resume();
  }
}

function requireWithinLimit(bytes: number): void {
  if (bytes <= MOST_LOG_BYTES) return;
  throw new ProblemError(
    HttpStatus.PAYLOAD_TOO_LARGE,
    'too-large',
    `A log may be at most ${MOST_LOG_MB} MB.`,
  );
}
