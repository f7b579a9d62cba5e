import { canonical } from '@annales/engine';
import { hash } from 'node:crypto';

/** The same for any two values that mean the same in JSON, whatever the order of their keys. */
export function digestOf(json: unknown): string {
  return hash('sha256', canonical(json));
}
