import { unbroken } from './wording';

it.each([
  ['won in 164 BC by Wealth', 'won in 164\u00a0BC by Wealth'],
  ['from 1 BC to AD 12.', 'from 1\u00a0BC to AD\u00a012.'],
  ['marched 3 units', 'marched 3 units'],
])('keeps the years of "%s" whole', (words, kept) => {
  expect(unbroken(words)).toBe(kept);
});
