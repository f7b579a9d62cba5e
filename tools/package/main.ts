// Packs the last build, installs it outside the checkout, and plays with it there. It needs the npm registry.

import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const ROOT = join(__dirname, '../..');
const PATIENCE_MS = 600_000;

const project = mkdtempSync(join(tmpdir(), 'annales dé '));
const installed = join(project, 'node_modules/annales');
const home = join(project, 'home');

function run(command: string, cwd = project): string {
  return execSync(command, { cwd, encoding: 'utf8', timeout: PATIENCE_MS });
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' });
}

function install(): void {
  const packed = run(`npm pack --ignore-scripts --silent --pack-destination "${project}"`, ROOT).trim();
  writeFileSync(join(project, 'package.json'), '{}');
  run(`npm install --prefer-offline --no-audit --no-fund ./${packed}`);
}

async function whileServing(use: (url: string) => void): Promise<void> {
  const env = { ...process.env, DATABASE_URL: '', HOME: home, XDG_DATA_HOME: '', LOCALAPPDATA: home };
  const server = spawn(process.execPath, [join(installed, 'bin/annales.js'), '--port', '0'], {
    cwd: project,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: PATIENCE_MS,
  });
  const ended = once(server, 'exit');
  try {
    const [greeting] = (await Promise.race([
      once(createInterface(server.stdout), 'line'),
      ended,
    ])) as unknown[];
    use(/http:\S+/.exec(String(greeting))?.[0] ?? assert.fail('The server did not start.'));
  } finally {
    server.kill();
    await ended;
  }
}

async function check(): Promise<void> {
  install();
  const asInstalled = filesIn(installed);
  assert.match(run('npx --no annales selfplay territorium --players random,random --max-turns 2'), /random/);
  copyFileSync(join(__dirname, 'play.mjs'), join(project, 'play.mjs'));
  await whileServing((url) => run(`node play.mjs ${url}`));
  assert.deepEqual(filesIn(installed), asInstalled, 'Something was written into the package.');
  assert.ok(
    filesIn(home).some((file) => file.endsWith('PG_VERSION')),
    'The data is not in the home folder.',
  );
  console.log('The packed file installs, serves and plays.');
}

void check().finally(() => rmSync(project, { recursive: true }));
