import { linesOf } from '@annales/engine/text';
import { createHash } from 'node:crypto';
import { open, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { codeOf } from '../database/failures';
import {
  BACKUP_FORMAT_VERSION,
  BadBackup,
  type Content,
  HEADER,
  type Header,
  LINE,
  SIGNATURE,
} from './format';

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const LONGEST_LINE = 64 * 1024 * 1024;

export const FROM_THE_FUTURE = 'This backup was made by a newer version of Annales. Upgrade to restore it.';
const PIPED = 'A backup is read twice, so it cannot come through a pipe. Save it as a file first.';
const CUT = 'The backup is cut short: its end is missing.';

/** The header, then the contents. Nothing that it yields can be trusted until it has ended. */
export async function* readBackup(path: string): AsyncGenerator<Header | Content> {
  const digest = createHash('sha256');
  let part: 'header' | 'contents' | 'end' = 'header';
  let unreadableLine: number | undefined;
  for await (const { number, text = '' } of linesOf(bytesOf(path), LONGEST_LINE)) {
    if (unreadableLine) throw changed(`line ${unreadableLine} cannot be read`);
    if (part === 'end') throw changed(`line ${number} comes after its end`);
    const line = part === 'header' ? headerOf(text) : LINE.safeParse(jsonOf(text)).data;
    part = 'contents';
    // A last line that cannot be read has been cut, so the verdict waits for the next.
    if (!line) unreadableLine = number;
    else if ('sha256' in line) {
      if (line.sha256 !== digest.copy().digest('hex')) throw changed('it does not match its checksum');
      part = 'end';
    } else yield line;
    digest.update(`${text}\n`);
  }
  if (part !== 'end') throw new BadBackup(part === 'header' ? 'The file is empty.' : CUT);
}

function changed(sign: string): BadBackup {
  return new BadBackup(`The backup has been changed or damaged: ${sign}.`);
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function headerOf(text: string): Header {
  const json = jsonOf(text);
  const signature = SIGNATURE.safeParse(json).data;
  if (!signature) throw new BadBackup('This is not an Annales backup. "annales backup" makes one.');
  if (signature.formatVersion > BACKUP_FORMAT_VERSION) throw new BadBackup(FROM_THE_FUTURE);
  const header = HEADER.safeParse(json).data;
  if (!header) throw changed('its header cannot be read');
  return header;
}

/** Some browsers unpack what they download, so a backup is read with or without its gzip. */
async function* bytesOf(path: string): AsyncGenerator<Uint8Array> {
  if ((await stat(path)).isFIFO()) throw new BadBackup(PIPED);
  const file = await open(path);
  try {
    const { buffer: magic } = await file.read(Buffer.alloc(GZIP_MAGIC.length), 0, GZIP_MAGIC.length, 0);
    const bytes = file.createReadStream({ start: 0, autoClose: false });
    // A failure anywhere in the pipeline also comes out of its last stream.
    yield* magic.equals(GZIP_MAGIC) ? pipeline(bytes, createGunzip(), () => undefined) : bytes;
  } catch (error) {
    if (codeOf(error) === 'Z_BUF_ERROR') throw new BadBackup(CUT);
    throw codeOf(error).startsWith('Z_') ? changed('it cannot be unpacked') : error;
  } finally {
    await file.close();
  }
}
