import { GCProfiler } from 'node:v8';

function collectGarbage(): void {
  if (!globalThis.gc) throw new Error('Measuring memory needs node --expose-gc.');
  globalThis.gc();
}

export interface MemoryUse {
  /** Every byte that the work asked the heap for, garbage included. */
  readonly allocated: number;
  /** The most that the process's heap still held after any collection during the work, or at its end. */
  readonly held: number;
}

export function memoryUsedBy(work: () => void): MemoryUse {
  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  const profiler = new GCProfiler();
  profiler.start();
  work();
  collectGarbage();
  const collections = profiler.stop().statistics.map(({ beforeGC, afterGC }) => ({
    found: beforeGC.heapStatistics.usedHeapSize,
    left: afterGC.heapStatistics.usedHeapSize,
  }));
  const freed = collections.reduce((total, { found, left }) => total + found - left, 0);
  const after = collections.at(-1)?.left ?? before;
  return { allocated: freed + after - before, held: Math.max(...collections.map(({ left }) => left)) };
}
