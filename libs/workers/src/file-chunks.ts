import { read } from 'node:fs';
import { promisify } from 'node:util';

const CHUNK_BYTES = 64 * 1024;

const readAt = promisify(read);

/** An open file from its start. Unlike a read stream, it leaves the file open when its reader gives up. */
export async function* chunksOf(descriptor: number): AsyncGenerator<Uint8Array> {
  for (let position = 0; ;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const { bytesRead } = await readAt(descriptor, chunk, 0, CHUNK_BYTES, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield chunk.subarray(0, bytesRead);
  }
}
