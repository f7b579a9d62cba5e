const SAMPLE_EVERY_MS = 200;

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
  const sampler = setTimeout(() => {
    const pause = performance.now();
    peakBytes = Math.max(peakBytes, liveBytes());
    paused += performance.now() - pause;
    setImmediate(() => sampler.refresh());
  }, SAMPLE_EVERY_MS);

  const start = performance.now();
  try {
    const result = await work();
    return { result, milliseconds: performance.now() - start - paused, peakBytes };
  } finally {
    clearTimeout(sampler);
  }
}
