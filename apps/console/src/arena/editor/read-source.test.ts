import { readSource } from './read-source';

const SOURCE = '// Légionnaire';

it.each(['utf8', 'utf16le', 'latin1'] as const)('reads a file that was saved as %s', async (encoding) => {
  expect(await readSource(new File([Buffer.from(SOURCE, encoding)], 'soldier.js'))).toBe(SOURCE);
});

it('refuses a file that is not text', async () => {
  await expect(readSource(new File(['PK\0\0'], 'soldier.zip'))).rejects.toThrow('soldier.zip is not text');
});
