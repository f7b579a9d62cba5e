import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { resolve } from 'node:path';
import { ensureCluster } from './cluster';
import type { Database, Schema } from './database';
import { startDurablePGlite } from './durable-pglite';
import { DatabaseOpenError, reasonOf } from './failures';
import { lockFolder } from './folder-lock';
import { closePool, openPool } from './pool';
import { startUpkeep } from './upkeep';

export async function openEmbedded(path: string, schema: Schema): Promise<Database> {
  const folder = resolve(path);
  let unlock: (() => void) | undefined;
  try {
    unlock = lockFolder(folder);
    return await openLocked(folder, schema, unlock);
  } catch (cause) {
    unlock?.();
    if (cause instanceof DatabaseOpenError) throw cause;
    throw new DatabaseOpenError(`Cannot use the data folder ${folder}: ${reasonOf(cause)}.`, { cause });
  }
}

async function openLocked(folder: string, schema: Schema, unlock: () => void): Promise<Database> {
  const pglite = await startDurablePGlite(await ensureCluster(folder));
  // PGlite has one session. A pool of one makes transactions queue for it, where they would otherwise mix.
  const extra = Object.assign({ idleTimeoutMillis: 0 }, createPgConfig(pglite));
  const dataSource = await openPool({ ...schema, poolSize: 1, extra });
  const stopUpkeep = startUpkeep(dataSource);
  return {
    dataSource,
    async close() {
      stopUpkeep();
      await closePool(dataSource);
      await pglite.close();
      unlock();
    },
  };
}
