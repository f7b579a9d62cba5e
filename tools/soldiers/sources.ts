import { BUILT_IN_MINDS } from '@annales/arena';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(__dirname, '../..');

export const SOURCES_FILE = join(ROOT, 'libs/arena/src/editor/sources.json');

/** The template and the built-in classes as soldier files, in which the API is global and is not imported. */
export function soldierSources(): Record<string, string> {
  const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8').replace(/^import .*\n+/, '');
  const builtIn = BUILT_IN_MINDS.map((mind) => [mind, read(`libs/arena/src/soldiers/${mind}.ts`)] as const);
  return { template: read('examples/soldier.js'), ...Object.fromEntries(builtIn) };
}
