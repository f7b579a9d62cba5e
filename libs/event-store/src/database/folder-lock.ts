import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { FolderInUse } from './failures';

// Pinned at 1.5.1, which has no types: 1.6.0 crashes Node 20 as it loads.
const { tryLock } = createRequire(__filename)('fs-native-extensions') as {
  tryLock: (file: number) => boolean;
};

const OWNER_ONLY = 0o700;

/**
 * Makes the folder if need be, and holds it until the function returned is called.
 * The lock is the operating system's, so it ends with the process, however that ends.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
  const file = openSync(join(folder, 'lock'), 'a+');
  if (takeLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new FolderInUse(
    `The data folder ${folder} is in use by another Annales server. Stop it, or choose another folder with --data.`,
  );
}

function takeLock(file: number): boolean {
  try {
    return tryLock(file);
  } catch (error) {
    // This is how Windows says that the lock is held.
    if ((error as NodeJS.ErrnoException).code === 'EBUSY') return false;
    throw error;
  }
}
