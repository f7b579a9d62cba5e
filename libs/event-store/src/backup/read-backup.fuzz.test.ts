import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fuzz, refusingBy } from '../../../engine/src/testing/fuzz';
import { mutatedBytes, mutatedJson, mutatedText, saved } from '../../../engine/src/testing/mutations';
import { BadBackup } from './format';
import { readBackup } from './read-backup';

const LINES = [
  { format: 'annales-backup', formatVersion: 1, createdAt: '2026-01-01T00:00:00Z', migrations: ['First'] },
  { table: 'users', columns: ['id', 'name'] },
  ['1', 'Zoé'],
  ['2', null],
  { sequence: 'users_id', value: '2', called: true },
];

const folder = mkdtempSync(join(tmpdir(), 'annales dé '));
afterAll(() => rmSync(folder, { recursive: true }));

function sealed(lines: unknown[]): string {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  return `${text}${JSON.stringify({ sha256: createHash('sha256').update(text).digest('hex') })}\n`;
}

async function read(file: string | Uint8Array) {
  const path = join(folder, 'backup');
  writeFileSync(path, file);
  const lines = [];
  for await (const line of readBackup(path)) lines.push(line);
  return lines;
}

it('reads a damaged backup as it was written, or not at all', () => {
  const files = fc.oneof(saved(mutatedText(sealed(LINES))), mutatedBytes(gzipSync(sealed(LINES))));
  return fuzz(files, 80, (file) =>
    refusingBy(BadBackup, async () => expect(await read(file)).toEqual(LINES)),
  );
});

it('reads or refuses a backup that was edited, with its checksum made right', () =>
  fuzz(mutatedJson(LINES), 50, (lines) => refusingBy(BadBackup, () => read(sealed([lines].flat())))));
