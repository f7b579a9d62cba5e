import { wordsFor } from './wording';

it('claims no proof of the dice where only the chain was checked', () => {
  const { title, account } = wordsFor({
    verdict: { ok: true, version: 1200, checked: 'chain' },
    commands: 300,
  });
  expect(title).toBe('Only the chain was checked');
  expect(account).toMatch(/event 1,200\. The rules have changed.*could not be proved/);
});

it('does not call a file false that it merely cannot read', () => {
  const verdict = { ok: false, kind: 'unreadable', line: 1, reason: 'The file is empty.' };
  expect(wordsFor({ verdict })).toEqual({
    title: 'This file cannot be checked',
    account: 'Line 1: The file is empty.',
  });
});
