import { entryLine, headerLine, type Selfplay, type Step } from '@annales/engine';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { onFile } from '../files/file-fault';

/** Plays a game into a log file, and returns its last step. The header needs the last hash, so the events are spooled. */
export async function playIntoFile(
  game: string,
  { setup, steps }: Selfplay,
  path: string,
): Promise<Step | undefined> {
  let last: Step | undefined;
  function* lines(): Generator<string> {
    for (last of steps) yield last.entries.map(entryLine).join('');
  }
  const folder = await onFile(tmpdir(), () => mkdtemp(join(tmpdir(), 'annales-')));
  const spool = join(folder, 'events');
  try {
    await onFile(spool, () => pipeline(lines(), createWriteStream(spool)));
    await onFile(path, async () => {
      if (last) await writeFile(path, headerLine(game, setup.options, last.position));
      await pipeline(createReadStream(spool), createWriteStream(path, { flags: 'a' }));
    });
    return last;
  } finally {
    await rm(folder, { recursive: true });
  }
}
