import fc from 'fast-check';

// For a longer search: FUZZ_SEED=7 FUZZ_TIMES=100 npm run jest -- fuzz.test
const SEED = Number(process.env.FUZZ_SEED ?? 200);
const TIMES = Number(process.env.FUZZ_TIMES ?? 1);

const SENTENCE = /\p{L}[^]*[.?]$/u;
const LEAKED = /\bundefined\b|\bNaN\b|\[object |call stack/;

interface Reading {
  readonly ok: boolean;
  readonly detail?: string;
}

export function fuzzSettings(runs: number) {
  return { seed: SEED, numRuns: runs * TIMES };
}

/** Fails if the reader throws, if a refusal is no sentence, or if the inputs were all accepted or all refused. */
export async function fuzz<Input>(
  inputs: fc.Arbitrary<Input>,
  runs: number,
  read: (input: Input) => Reading | Promise<Reading>,
): Promise<void> {
  const met = new Set<string>();
  const property = fc.asyncProperty(inputs, async (input) => {
    const { ok, detail } = await read(input);
    met.add(ok ? 'accepted' : 'refused');
    if (ok) return;
    expect(detail).toMatch(SENTENCE);
    expect(detail).not.toMatch(LEAKED);
  });
  await fc.assert(property, { ...fuzzSettings(runs), includeErrorInReport: true });
  expect([...met].sort()).toEqual(['accepted', 'refused']);
}

/** For a reader that refuses by throwing. Any other kind of error is a crash. */
export async function refusingBy(
  Fault: new (...args: never[]) => Error,
  read: () => unknown,
): Promise<Reading> {
  try {
    await read();
    return { ok: true };
  } catch (error) {
    if (error instanceof Fault) return { ok: false, detail: error.message };
    throw error;
  }
}
