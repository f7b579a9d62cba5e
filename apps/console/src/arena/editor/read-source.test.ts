import { readSource } from './read-source';

const SOURCE = '// Légionnaire';

it.each(['utf8', 'utf16le', 'latin1'] as const)('reads a file that was saved as %s', async (encoding) => {
  expect(await readSource(new File([Buffer.from(SOURCE, encoding)], 'soldier.js'))).toBe(SOURCE);
});

it('refuses a file that is not text', async () => {
  await expect(readSource(new File(['PK\0\0'], 'soldier.zip'))).rejects.toThrow('soldier.zip is not text');
});

it('counts the limit of 128 KB in UTF-8, however the file was saved', async () => {
  const saved = (length) => new File([Buffer.from(`\uFEFF${'/'.repeat(length)}`, 'utf16le')], 'soldier.js');
  expect(await readSource(saved(128 * 1024))).toHaveLength(128 * 1024);
  await expect(readSource(saved(128 * 1024 + 1))).rejects.toThrow('soldier.js is too large');
  await expect(readSource(new File(['/'.repeat(128 * 1024 + 1)], 'soldier.js'))).rejects.toThrow('too large');
});
