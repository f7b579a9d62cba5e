// Installs and builds whatever is missing or stale. It runs before any package is there, so it needs none.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const INSTALLED = 'node_modules/.package-lock.json';
const BUILT = ['dist/apps/cli/src/main.js', 'dist/console/index.html'];

/**
 * @param {string} path
 * @returns {number} 0 for a file that is not there
 */
function changedAt(path) {
  return statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** @returns {string[]} */
function sources() {
  const files = ['apps', 'libs', 'docs'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  return [INSTALLED, ...files.filter((file) => !/\.test\.tsx?$/.test(file))];
}

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, {
    cwd: ROOT,
    shell: true,
    stdio: ['ignore', process.stderr, 'inherit'],
  });
  if (status !== 0) {
    console.error(`"${command}" failed; its output is above.`);
    process.exit(status ?? 1);
  }
}

if (changedAt(INSTALLED) < changedAt('package-lock.json'))
  run('npm ci --include=dev --ignore-scripts --no-audit');

const builtAt = Math.min(...BUILT.map(changedAt));
if (sources().some((file) => changedAt(file) > builtAt)) run('npm run build');
