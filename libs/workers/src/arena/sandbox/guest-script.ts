import { readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { transform } from 'sucrase';

const EXTENSION = extname(__filename);
const MAIN = join(__dirname, `../guest/main${EXTENSION}`);
const API = join(__dirname, `../../../../arena/src/api/index${EXTENSION}`);
const IMPORT = /\brequire\(['"]([^'"]+)['"]\)/g;

let script: string | undefined;

/**
 * The guest folder and the soldier's API as one expression, whose value is the guest's exports. It is made from
 * the very files that this program runs, built or in source, so a class fights alike in the sandbox and out of it.
 */
export function guestScript(): string {
  return (script ??= bundle());
}

function bundle(): string {
  const names = new Map<string, string>();
  const modules: string[] = [];
  const include = (path: string): string => {
    const known = names.get(path);
    if (known) return known;
    const code = commonJsOf(path).replace(IMPORT, (_, specifier: string) =>
      include(resolve(path, specifier)),
    );
    const name = `module${names.size}`;
    names.set(path, name);
    modules.push(`const ${name} = {};\n(function (exports) {${code}\n})(${name});`);
    return name;
  };
  const main = include(MAIN);
  return `(function () {\n${modules.join('\n')}\nreturn ${main};\n})()`;
}

function commonJsOf(path: string): string {
  const text = readFileSync(path, 'utf8');
  if (EXTENSION !== '.ts') return text;
  return transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
}

/** The build turns the API's alias into a relative path. */
function resolve(from: string, specifier: string): string {
  return specifier.endsWith('/api') ? API : join(dirname(from), specifier + EXTENSION);
}
