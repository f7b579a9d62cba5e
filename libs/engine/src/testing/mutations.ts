import fc from 'fast-check';

// Small edits to a sound sample, so that most of it still gets past a reader's first check.

const ODD_WORDS = [
  ...['', ' ', '\t', '\n', '\r', '\0', '\u00a0', '\ufeff', '\ud800', 'É', 'İ', '語', '🦅'],
  ...['"', "'", '`', '\\', '/', '/*', '//', '#', '=', '|', '~', '*', '-', ',', ';', ':', '.'],
  ...[
    '(',
    ')',
    '[',
    ']',
    '{',
    '}',
    '0',
    '-1',
    '1.5',
    '1e999',
    'null',
    '__proto__',
    'constructor',
    'toString',
  ],
];
const ODD_VALUES = [
  ...[null, true, false, 0, -0, -1, 1, 0.5, 1e6, 2 ** 53, 1e308, Infinity],
  ...[[], [[]], [null], [''], {}, { toString: 1 }, { length: 1 }, 'x'.repeat(300)],
];
const ENCODINGS = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(`\ufeff${text}`),
  (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  (text: string) => Buffer.from(text, 'latin1'),
];

type Choose = <Item>(items: readonly Item[]) => Item;
type Path = readonly string[];

const CHOICES = fc.array(fc.noBias(fc.nat()), { minLength: 12, maxLength: 12 });

/** Every choice comes from fast-check, so a failure shrinks to the fewest edits. */
function mutated<Sample>(samples: fc.Arbitrary<Sample>, edit: (sample: Sample, choose: Choose) => Sample) {
  return fc.tuple(samples, fc.array(CHOICES, { minLength: 1, maxLength: 3 })).map(([sample, edits]) =>
    edits.reduce((edited, choices) => {
      let made = 0;
      return edit(edited, (items) => items[choices[made++ % choices.length] % items.length]);
    }, sample),
  );
}

export function mutatedJson(...samples: unknown[]): fc.Arbitrary<unknown> {
  return mutated(fc.constantFrom(...samples), editJson);
}

export function mutatedText(...samples: string[]): fc.Arbitrary<string> {
  return mutated(fc.constantFrom(...samples), editText);
}

export function mutatedBytes(...samples: Uint8Array[]): fc.Arbitrary<Uint8Array> {
  return mutated(fc.constantFrom(...samples), (bytes, choose) =>
    Uint8Array.from(editList([...bytes], choose, [0, 10, 13, 0x80, 0xd8, 0xfe, 0xff])),
  );
}

/** The texts as files, in each encoding that editors use. */
export function saved(texts: fc.Arbitrary<string>): fc.Arbitrary<Uint8Array> {
  return fc.tuple(texts, fc.constantFrom(...ENCODINGS)).map(([text, encode]) => encode(text));
}

function editList<Item>(items: readonly Item[], choose: Choose, strangers: readonly Item[]): Item[] {
  if (items.length === 0) return [choose(strangers)];
  const [here, there] = [choose([...items.keys()]), choose([...items.keys()])];
  return choose([
    () => items.toSpliced(here, 1),
    () => items.toSpliced(here, 0, items[there]),
    () => items.toSpliced(here, 0, choose(strangers)),
    () => items.with(here, items[there]),
    () => items.with(here, choose(strangers)),
    () => items.with(here, items[there]).with(there, items[here]),
    () => items.slice(0, here),
  ])();
}

function editText(text: string, choose: Choose): string {
  const words = text.match(/\w+|[^]/gu) ?? [];
  const recased = choose(words);
  return choose([
    () => editList(words, choose, ODD_WORDS).join(''),
    () => editList(words, choose, ODD_WORDS).join(''),
    () => editList(text.split('\n'), choose, ['', ' \r', '#']).join('\n'),
    () => words.map((word) => (word === recased ? otherCase(word) : word)).join(''),
  ])();
}

function otherCase(word: string): string {
  return word === word.toUpperCase() ? word.toLowerCase() : word.toUpperCase();
}

/** Each kind of field is as likely as any other, however many of it there are. */
function editJson(json: unknown, choose: Choose): unknown {
  const kinds = new Map<string, [Path, unknown][]>();
  for (const node of nodesOf(json)) {
    const kind = node[0].filter((key) => !/^\d+$/.test(key)).join('.');
    if (!kinds.get(kind)?.push(node)) kinds.set(kind, [node]);
  }
  const kin = choose([...kinds.values()]);
  const [path, value] = choose(kin);
  const replacement = choose([
    () => choose(ODD_VALUES),
    () => choose(kin)[1],
    () => editValue(value, choose),
    () => editValue(value, choose),
  ])();
  return replaced(json, path, replacement);
}

function editValue(value: unknown, choose: Choose): unknown {
  if (typeof value === 'string') return editText(value, choose);
  if (typeof value === 'number') return choose([value + 1, value - 1, -value, value * 1000, String(value)]);
  if (Array.isArray(value)) return editList(value, choose, ODD_VALUES);
  if (!isNested(value)) return choose(ODD_WORDS);
  const fields = Object.entries(value);
  const renamed = fields.map(([name, field]): [string, unknown] => [otherCase(name), field]);
  const stray: [string, unknown] = [choose(ODD_WORDS), choose(fields)?.[1] ?? {}];
  return Object.fromEntries(editList(fields, choose, [...renamed, stray]));
}

function isNested(json: unknown): json is object {
  return typeof json === 'object' && json !== null;
}

function nodesOf(json: unknown, path: Path = []): [Path, unknown][] {
  const children = isNested(json) ? Object.entries(json) : [];
  return [[path, json], ...children.flatMap(([key, child]) => nodesOf(child, [...path, key]))];
}

function replaced(json: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const child = replaced(json[key], rest, value);
  return Array.isArray(json) ? json.with(Number(key), child) : { ...(json as object), [key]: child };
}
