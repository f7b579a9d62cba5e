// Loaded into a server's process, to tell the benchmark what it has spent, and how much of its heap is alive.
let collecting = 0;

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

process.on('message', () => {
  const before = cpuMs();
  globalThis.gc?.();
  process.send?.({ liveHeapBytes: process.memoryUsage().heapUsed, cpuMs: before - collecting });
  collecting += cpuMs() - before;
});
process.channel?.unref();
