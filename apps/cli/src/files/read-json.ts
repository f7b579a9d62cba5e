import { decodeText, parseJson } from '@annales/engine/text';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { UsageError, valueOf } from '../usage-error';
import { onFile } from './file-fault';

const MOST_MEGABYTES = 16;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;

export async function readJsonFile(path: string): Promise<unknown> {
  // Reading stops one byte past the limit, which also holds for a pipe, whose size cannot be asked.
  const bytes = await onFile(path, () => buffer(createReadStream(path, { end: MOST_BYTES })));
  if (bytes.length > MOST_BYTES)
    throw new UsageError(`${path}: the file is over the limit of ${MOST_MEGABYTES} MB.`);
  return valueOf(parseJson(decodeText(bytes)), path);
}
