/** For a suite that needs a program. If that is `missing`, it says that it is skipped, or with `CI=true` fails. */
export function describeWith(missing: string | undefined, name: string, suite: () => void) {
  if (!missing) return describe(name, suite);
  if (process.env.CI === 'true') throw new Error(missing);
  process.stderr.write(`Skipped the suite "${name}". ${missing}\n`);
  describe.skip(name, suite);
}
