import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dependencies } from '../../../../package.json';
import { ask } from '../../../../tools/postgres/ask';
import { ensureCluster } from '../database/cluster';
import type { DatabaseLocation } from '../database/database';

const SERVER_URL = process.env.TEST_DATABASE_URL;
const CACHE = join(__dirname, '../../../../.cache');
const TEMPLATE = join(CACHE, `pglite-${dependencies['@electric-sql/pglite']}`);

export interface Scratch<Location = DatabaseLocation> {
  location: Location;
  discard(): Promise<void>;
}

export async function scratchFolder(): Promise<Scratch<{ folder: string }>> {
  const folder = mkdtempSync(join(tmpdir(), 'annales-test-'));
  return { location: { folder }, discard: async () => rmSync(folder, { recursive: true, force: true }) };
}

/** A data folder that holds an empty database already, since making one takes seconds. */
export async function scratchEmbedded() {
  if (!existsSync(TEMPLATE)) await makeTemplate();
  const scratch = await scratchFolder();
  cpSync(TEMPLATE, scratch.location.folder, { recursive: true });
  return scratch;
}

async function makeTemplate() {
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${TEMPLATE}-`);
  await ensureCluster(draft);
  try {
    renameSync(draft, TEMPLATE);
  } catch (error) {
    rmSync(draft, { recursive: true });
    // Another worker may have finished first.
    if (!existsSync(TEMPLATE)) throw error;
  }
}

export async function scratchDatabase(): Promise<Scratch<{ url: string }>> {
  const name = `annales_test_${randomUUID().replaceAll('-', '')}`;
  await administer(`CREATE DATABASE ${name}`);
  const url = new URL(SERVER_URL);
  url.pathname = name;
  return { location: { url: url.href }, discard: () => administer(`DROP DATABASE ${name} WITH (FORCE)`) };
}

async function administer(sql: string) {
  await ask(SERVER_URL, sql);
}

export function describeOnPostgres(name: string, suite: () => void) {
  if (SERVER_URL) return describe(`${name}, on PostgreSQL`, suite);
  process.stderr.write(`Skipped "${name}" on PostgreSQL: TEST_DATABASE_URL is not set.\n`);
  describe.skip(`${name}, on PostgreSQL`, suite);
}

export function describeOnBothDatabases(name: string, suite: (makeScratch: () => Promise<Scratch>) => void) {
  describe(`${name}, on the embedded database`, () => suite(scratchEmbedded));
  describeOnPostgres(name, () => suite(scratchDatabase));
}

/** PostgreSQL where there is one, as it does the same work in a third of the time. */
export const scratchQuickest: () => Promise<Scratch> = SERVER_URL ? scratchDatabase : scratchEmbedded;

/** For a suite that runs on one database, to keep the checks short, unless `EVERY_DATABASE` asks for both. */
export const describeOnEitherDatabase: typeof describeOnBothDatabases = (name, suite) => {
  if (process.env.EVERY_DATABASE === 'true') describeOnBothDatabases(name, suite);
  else describe(name, () => suite(scratchQuickest));
};
