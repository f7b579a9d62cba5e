import { decodeText } from '@annales/engine/text';
import { parse } from 'dotenv';
import { statSync } from 'node:fs';
import { readBytes } from '../files/read-bytes';
import { UsageError } from '../usage-error';

const FILE = '.env';
const MOST_BYTES = 1024 * 1024;
/** Ours, and those that the PostgreSQL driver reads. The file may hold another program's too. */
const WANTED = /^(DATABASE_URL|PG[A-Z_]+)$/;
const SETS_THE_URL = /^[^#=]*\bDATABASE_URL\b/i;

/** Adds the database's variables from the current folder's `.env`, unless the environment has them already. */
export async function loadEnvFile(): Promise<void> {
  // Python's users have a folder of this name.
  if (!statSync(FILE, { throwIfNoEntry: false })?.isFile()) return;
  const variables = variablesIn(decodeText(await readBytes(FILE, MOST_BYTES, '1 MB')));
  if (variables.DATABASE_URL && process.env.DATABASE_URL === undefined) {
    console.error(`Using the DATABASE_URL in ${FILE}.`);
  }
  for (const [name, value] of Object.entries(variables)) process.env[name] ??= value;
}

/** @throws UsageError for a DATABASE_URL that cannot be read, since games would quietly go to the embedded database. */
export function variablesIn(text: string): Partial<Record<string, string>> {
  const all = Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value] as const);
  const variables = Object.fromEntries(all.filter(([name]) => WANTED.test(name)));
  const line = text.split(/\r\n|\r|\n/).findIndex((each) => SETS_THE_URL.test(each)) + 1;
  if (line === 0 || 'DATABASE_URL' in variables) return variables;
  throw new UsageError(
    `${FILE}, line ${line}: write it as DATABASE_URL=postgres://…, with nothing before it.`,
  );
}
