import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import fs from 'node:fs';

/** The part of Emscripten's file system that passes calls on to Node. */
interface Emscripten {
  readonly NODEFS: {
    readonly stream_ops: { fsync?: (stream: { readonly nfd: number }) => number };
    tryFSOperation(operation: () => void): void;
  };
}

const FSYNC_OFF = '-F';
const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== FSYNC_OFF),
  // Emscripten ignores fdatasync, which is PostgreSQL's default.
  ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
];

export function syncToDisk(descriptor: number): void {
  // Windows has no way to sync a folder.
  if (process.platform === 'win32' && fs.fstatSync(descriptor).isDirectory()) return;
  fs.fsyncSync(descriptor);
}

function passFsyncOn(module: unknown): void {
  const { NODEFS } = module as Emscripten;
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    NODEFS.tryFSOperation(() => syncToDisk(nfd));
    return 0;
  };
}

class SyncingFS extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...parameters);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), passFsyncOn] } };
  }
}

/** As it comes, PGlite never syncs, and a power cut would lose what it had committed. */
export function startDurablePGlite(cluster: string): Promise<PGlite> {
  return PGlite.create({ fs: new SyncingFS(cluster), startParams: START_PARAMETERS });
}
