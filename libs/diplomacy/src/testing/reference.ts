/** A suite that reads outside data, which is not ours to include, from the folder in DIPLOMACY_DATA. */
export function describeWithReference(name: string, suite: (folder: string) => void) {
  const folder = process.env.DIPLOMACY_DATA;
  if (folder) return describe(name, () => suite(folder));
  process.stderr.write(`Skipped "${name}": DIPLOMACY_DATA is not set.\n`);
  // Its body reads the folder, so cannot be skipped test by test, and jest refuses a file with no test.
  it.skip(name, () => undefined);
}
