const LEAST_GAP_MS = 100;
/** Keeps collections from crowding out the work, however slow the machine. */
const WORK_PER_PAUSE = 4;

export interface Cost<Result> {
  readonly result: Result;
  /** Without the pauses for measuring memory. */
  readonly milliseconds: number;
  /** The most that this thread's heap and buffers held after a full collection. */
  readonly peakBytes: number;
}

function liveBytes(): number {
  if (!globalThis.gc) throw new Error('Measuring memory needs node --expose-gc.');
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export async function costOf<Result>(work: () => Promise<Result>): Promise<Cost<Result>> {
  // Buffers are given back a collection after their owners.
  liveBytes();
  let peakBytes = liveBytes();
  let paused = 0;
  const sample = (): void => {
    const stopped = performance.now();
    peakBytes = Math.max(peakBytes, liveBytes());
    const pause = performance.now() - stopped;
    paused += pause;
    sampler = setTimeout(sample, Math.max(LEAST_GAP_MS, WORK_PER_PAUSE * pause));
  };
  let sampler = setTimeout(sample, LEAST_GAP_MS);

  const start = performance.now();
  try {
    const result = await work();
    return { result, milliseconds: performance.now() - start - paused, peakBytes };
  } finally {
    clearTimeout(sampler);
  }
}
