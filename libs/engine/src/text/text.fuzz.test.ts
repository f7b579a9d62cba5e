import fc from 'fast-check';
import { decodeText, linesOf, parseJson } from '.';
import { fuzz, fuzzSettings } from '../testing/fuzz';
import { mutatedText, saved } from '../testing/mutations';

const PLAIN = JSON.stringify(
  { name: 'Légion "Ⅸ"\n', units: [{ at: [-1.5, 2e21] }, null], on: true },
  null,
  1,
);
const TYPED = '{ // mine\r\n  "a": [1, 2,], /* and */ "b": {},\r\n}';

function strictly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

it('reads JSON as JSON.parse does, or gives the place of the fault', () =>
  fuzz(saved(mutatedText(PLAIN, TYPED)), 300, (bytes) => {
    const text = decodeText(bytes);
    const [read, strict] = [parseJson(text), strictly(text)];
    if (!read.ok) expect(read.detail).toMatch(strict === undefined ? /^line \d|empty/ : /twice|__proto__/);
    else if (strict !== undefined) expect(read.value).toEqual(strict);
    return read;
  }));

it('finds the same lines however a file is cut into chunks', async () => {
  const LONGEST = 30;
  const files = saved(mutatedText('one 🦅\r\n\r\ntwo é\rthree\n \nfour, which is near the limit\r\n'));
  const read = async (chunks: Uint8Array[]) => {
    const lines = [];
    for await (const line of linesOf(chunks, LONGEST)) lines.push(line);
    return lines;
  };
  const overLimit = new Set<boolean>();
  const property = fc.asyncProperty(files, fc.integer({ min: 1, max: 5 }), async (bytes, size) => {
    const starts = [...bytes.keys()].filter((start) => start % size === 0);
    const lines = await read(starts.map((start) => bytes.subarray(start, start + size)));
    expect(lines).toEqual(await read([bytes]));
    overLimit.add(lines.some(({ text }) => text === undefined));
  });
  await fc.assert(property, fuzzSettings(200));
  expect(overLimit.size).toBe(2);
});
