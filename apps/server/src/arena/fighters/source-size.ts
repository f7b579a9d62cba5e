import { SOLDIER_LIMITS } from '@annales/arena';
import { HttpStatus } from '@nestjs/common';
import { ProblemError } from '../../problems/problem';

export function requireSmallEnough(source: string): void {
  if (Buffer.byteLength(source) <= SOLDIER_LIMITS.sourceBytes) return;
  const detail = `A soldier's source may be at most ${SOLDIER_LIMITS.sourceBytes / 1024} KB.`;
  throw new ProblemError(HttpStatus.PAYLOAD_TOO_LARGE, 'too-large', detail);
}
