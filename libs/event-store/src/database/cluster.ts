import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { closeSync, existsSync, openSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { clusterIn } from './data-folder';
import { syncToDisk } from './durable-pglite';

/**
 * The folder of PostgreSQL's own files, made if it is not there. PGlite takes a half-made cluster
 * for a whole one and can never open it, so a new one gets its name only when it is complete.
 */
export async function ensureCluster(folder: string): Promise<string> {
  const cluster = clusterIn(folder);
  if (existsSync(cluster)) return cluster;

  const draft = join(folder, 'database.unfinished');
  rmSync(draft, { recursive: true, force: true });
  const pglite = await PGlite.create({ fs: new NodeFS(draft) });
  await pglite.close();
  for (const name of ['.', ...readdirSync(draft, { recursive: true, encoding: 'utf8' })]) {
    syncPath(join(draft, name));
  }
  renameSync(draft, cluster);
  syncPath(folder);
  return cluster;
}

function syncPath(path: string): void {
  const descriptor = openSync(path, statSync(path).isDirectory() ? 'r' : 'r+');
  try {
    syncToDisk(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
