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
const CUT_BY_A_COMMENT = /^\s*(export\s+)?(DATABASE_URL|PG[A-Z_]+)\s*=\s*[^\s'"`#]+#/i;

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

/** @throws UsageError for a variable that would be misread, since games could quietly go to another database. */
export function variablesIn(text: string): Partial<Record<string, string>> {
  const lines = text.split(/\r\n|\r|\n/);
  const refuseLine = (pattern: RegExp, fault: string): void => {
    const line = lines.findIndex((each) => pattern.test(each)) + 1;
    if (line > 0) throw new UsageError(`${FILE}, line ${line}: ${fault}`);
  };
  refuseLine(/\0/, 'the encoding changes here, as after PowerShell’s >>. Save the whole file as UTF-8.');
  refuseLine(CUT_BY_A_COMMENT, 'a # begins a comment. Put the value in quotes, or a space before the #.');

  // dotenv takes quadratic time over a run of blank lines.
  const parsed = parse(lines.filter((line) => line.trim() !== '').join('\n'));
  const all = Object.entries(parsed).map(([name, value]) => [name.toUpperCase(), value] as const);
  const variables = Object.fromEntries(all.filter(([name]) => WANTED.test(name)));
  if (!('DATABASE_URL' in variables))
    refuseLine(SETS_THE_URL, 'write it as DATABASE_URL=postgres://…, with nothing before it.');
  return variables;
}
