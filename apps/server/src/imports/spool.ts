import { createHash, randomUUID } from 'node:crypto';
import { open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** An upload, held on disk. */
export interface Spool {
  readonly descriptor: number;
  readonly digest: string;
  readonly bytes: number;
}

/** The file loses its name before it holds a byte, so that not even a killed server leaves it behind. */
export async function withSpool<Result>(
  upload: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  use: (spool: Spool) => Promise<Result>,
): Promise<Result> {
  const path = join(tmpdir(), `annales-import-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    await unlink(path);
    const hash = createHash('sha256');
    for await (const chunk of upload) {
      hash.update(chunk);
      await file.writeFile(chunk);
    }
    return await use({ descriptor: file.fd, digest: hash.digest('hex'), bytes: (await file.stat()).size });
  } finally {
    await file.close();
  }
}
