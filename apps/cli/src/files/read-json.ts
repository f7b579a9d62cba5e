import { decodeText, parseJson } from '@annales/engine/text';
import { valueOf } from '../usage-error';
import { readBytes } from './read-bytes';

const MOST_MEGABYTES = 16;

export async function readJsonFile(path: string): Promise<unknown> {
  const bytes = await readBytes(path, MOST_MEGABYTES * 1024 * 1024, `${MOST_MEGABYTES} MB`);
  return valueOf(parseJson(decodeText(bytes)), path);
}
