import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { UsageError } from '../usage-error';
import { onFile } from './file-fault';

/** @param limit names `mostBytes` to the user. */
export async function readBytes(path: string, mostBytes: number, limit: string): Promise<Uint8Array> {
  // Reading stops one byte past the limit, which also holds for a pipe, whose size cannot be asked.
  const bytes = await onFile(path, () => buffer(createReadStream(path, { end: mostBytes })));
  if (bytes.length > mostBytes) throw new UsageError(`${path}: the file is over the limit of ${limit}.`);
  return bytes;
}
