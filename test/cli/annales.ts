import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BRIEF_LIFE } from '../support/brief-life';

export const ROOT = join(__dirname, '../..');

/** Runs the built command. */
export function annales(...args: string[]) {
  return annalesOn('', ...args);
}

export function annalesOn(databaseUrl: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [BRIEF_LIFE, join(ROOT, 'bin/annales.js'), ...args],
    {
      encoding: 'utf8',
      env: { ...process.env, DATABASE_URL: databaseUrl },
      // A command that hangs fails its test: jest cannot interrupt a synchronous wait.
      timeout: 110_000,
      maxBuffer: 64 * 1024 * 1024,
    },
  );
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

export function expectComplaint(args: string[], ...parts: string[]): void {
  const { status, stdout, stderr } = annales(...args);
  expect({ status, stdout, lines: stderr.trimEnd().split('\n').length }).toEqual({
    status: 2,
    stdout: '',
    lines: 1,
  });
  for (const part of parts) expect(stderr).toContain(part);
}

/** A folder that lasts for the suite, with a space and an accent in its name. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'annales dé '));
  afterAll(() => rmSync(path, { recursive: true }));
  return {
    path,
    write(name: string, content: string | Uint8Array) {
      writeFileSync(join(path, name), content);
      return join(path, name);
    },
  };
}
