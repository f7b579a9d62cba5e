import { randomUUID } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { UsageError } from '../usage-error';

const OWNER_ONLY = 0o600;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** The file gets its name only when it is whole and on the disk. Nobody but its owner may read it. */
export async function writeWholeFile<Result>(
  path: string,
  overwrite: boolean,
  write: (output: Writable) => Promise<Result>,
): Promise<Result> {
  requireRoom(path, overwrite);
  const draft = join(dirname(path), `.annales-${randomUUID()}.unfinished`);
  const discard = (): void => rmSync(draft, { force: true });
  const giveUp = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  const output = (await open(draft, 'wx', OWNER_ONLY)).createWriteStream({ flush: true });
  for (const signal of STOP_SIGNALS) process.once(signal, giveUp);
  try {
    const result = await write(output);
    requireRoom(path, overwrite);
    await rename(draft, path);
    return result;
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, giveUp);
    output.destroy();
    discard();
  }
}

function requireRoom(path: string, overwrite: boolean): void {
  const there = statSync(path, { throwIfNoEntry: false });
  if (!there) return;
  if (!there.isFile())
    throw new UsageError(`${path}: this is not a file. Give the name of the file to write.`);
  if (!overwrite)
    throw new UsageError(`${path}: a file is already there. Choose another name, or add --overwrite.`);
}
