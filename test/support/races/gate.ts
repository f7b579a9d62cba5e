import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A dawdler in a race of this length thinks until this file exists. */
export function gateOf(finish: number) {
  return join(tmpdir(), `annales-test-gate-${finish}`);
}
