import { extname } from 'node:path';
import { Piscina } from 'piscina';

const IDLE_MS = 10 * 60_000;
const MOST_HEAP_MB = 1024;

/** Threads that run one export of a file, built or in source. They start when they are first needed. */
export function poolOf<Task, Result>(
  filename: string,
  name: string,
  maxThreads: number,
): Piscina<Task, Result> {
  return new Piscina({
    filename,
    name,
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
    execArgv: extname(filename) === '.ts' ? ['-r', '@swc-node/register'] : [],
  });
}
