import { HttpStatus } from '@nestjs/common';
import { malformed, ProblemError } from '../problems/problem';

export const MOST_BYTES = 256 * 1024;
const MOST_LEVELS = 32;

export function tooLarge(): ProblemError {
  const detail = `A request or message may be at most ${MOST_BYTES / 1024} KB.`;
  return new ProblemError(HttpStatus.PAYLOAD_TOO_LARGE, 'too-large', detail);
}

export function checkDepth(json: unknown): void {
  if (isDeeperThan(MOST_LEVELS, json)) {
    throw new ProblemError(
      HttpStatus.BAD_REQUEST,
      'too-deep',
      `JSON may nest at most ${MOST_LEVELS} levels.`,
    );
  }
}

function isDeeperThan(levels: number, json: unknown): boolean {
  if (typeof json !== 'object' || json === null) return false;
  // socket.io lets one message name the same attachment any number of times, so its size would be no bound.
  if (ArrayBuffer.isView(json)) throw malformed('A message must be JSON, with no binary part.');
  return levels === 0 || Object.values(json).some((inner) => isDeeperThan(levels - 1, inner));
}
