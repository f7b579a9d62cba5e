import { canonical } from '@annales/engine';
import { createHash } from 'node:crypto';

/** The same for any two values that mean the same in JSON, whatever the order of their keys. */
export function digestOf(json: unknown): string {
  return createHash('sha256').update(canonical(json)).digest('hex');
}
