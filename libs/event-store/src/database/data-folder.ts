import { join } from 'node:path';

/** Where a data folder keeps PostgreSQL's own files. */
export function clusterIn(folder: string): string {
  return join(folder, 'database');
}
